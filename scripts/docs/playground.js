// A TypeDoc plugin that puts the built playground in the site.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { JSX, Renderer } from "typedoc";

export function load(app) {
  app.renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => {
    cpSync("packages/playground/dist/index.html", join(outputDirectory, "playground/index.html"));
  });
  // Pages lie at several depths, and the site may be opened from disk, so the link is relative to each.
  app.renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement(
      "p",
      null,
      JSX.createElement("a", { href: context.relativeURL("playground/index.html") }, "▶ Open the playground"),
    ),
  );
}
