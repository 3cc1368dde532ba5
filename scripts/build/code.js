import { buildsOf } from "../../tsup.config.js";
import { packages } from "./packages.js";
import { filesIn, sourcesOf, step } from "./step.js";

/** Runs tsup on each package that has changed. */
export async function buildCode() {
  await Promise.all(
    packages.map((manifest) =>
      step({
        name: manifest.name,
        inputs: sourcesOf(manifest.folder),
        outputs: () => filesIn(`${manifest.folder}/dist`, /\.c?js(\.map)?$/),
        async make() {
          const { build } = await import("tsup");
          await Promise.all(buildsOf(manifest).map((options) => build({ ...options, config: false })));
        },
      }),
    ),
  );
}
