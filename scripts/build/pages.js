import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../npm.js";
import { libraries } from "./packages.js";
import { filesIn, sourcesOf, step, write } from "./step.js";

const PLAYGROUND = "packages/playground";

/** Builds the playground's pages from the built libraries, and gives the command the templates that it fills in. */
export async function buildPages() {
  await step({
    name: "the pages",
    inputs: [
      ...["build.js", "notices.js"].map((file) => join(root, PLAYGROUND, file)),
      ...sourcesOf(PLAYGROUND),
      // Not all of docs, where the test of the samples makes and deletes folders.
      ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? join(root, "docs", name) : [])),
      ...filesIn("docs/examples", /orchard\.\w+$/),
      ...libraries.flatMap(({ folder }) => filesIn(`${folder}/dist`, /\.js$/)),
    ],
    outputs: () => [...filesIn(`${PLAYGROUND}/dist`, /\.html$/), ...filesIn("packages/cli/dist", /\.html$/)],
    async make() {
      const { bundlePages } = await import("../../packages/playground/build.js");
      for (const [file, html] of await bundlePages())
        for (const folder of [PLAYGROUND, "packages/cli"]) write(join(root, folder, "dist", file), html);
    },
  });
}
