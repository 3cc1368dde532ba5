// A TypeDoc plugin that puts the built playground in the site, and links to it from the sidebar and its guide.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { JSX, Renderer } from "typedoc";
import { fileOf } from "./manual.js";

export function load(app) {
  app.renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => {
    cpSync("packages/playground/dist/index.html", join(outputDirectory, "playground/index.html"));
  });
  app.renderer.hooks.on("sidebar.begin", link);
  // The guide's Markdown cannot hold this link, which would be broken in the repository.
  app.renderer.hooks.on("content.begin", (context) => {
    const { model } = context.page;
    return model.isDocument() && fileOf(model) === "playground" ? link(context) : undefined;
  });
}

/** Pages lie at several depths, and the site may be opened from disk, so the link is relative to each. */
function link(context) {
  const href = context.relativeURL("playground/index.html");
  return JSX.createElement("p", null, JSX.createElement("a", { href }, "▶ Open the playground"));
}
