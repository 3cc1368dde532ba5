import { join } from "node:path";
import { root } from "../npm.js";
import { embedHighs } from "./embed-highs.js";
import { packages } from "./packages.js";
import { filesIn, sourcesOf, step } from "./step.js";

/** Bundles each package by itself. Siblings stay imports, so an edit rebuilds only its own package. */
export async function buildCode() {
  await Promise.all(
    packages.map(({ name, folder, entries }) =>
      step({
        name,
        inputs: sourcesOf(folder),
        outputs: () => filesIn(`${folder}/dist`, /\.js(\.map)?$/),
        make: () => bundle(folder, entries),
      }),
    ),
  );
}

async function bundle(folder, entries) {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: join(root, folder),
    entryPoints: entries.map((entry) => `src/${entry}.ts`),
    tsconfig: join(root, "tsconfig.build.json"),
    outbase: "src",
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    // ESM only, since a dual build would load core twice and break `instanceof`.
    format: "esm",
    target: "es2022",
    sourcemap: true,
    // Inlines constants, which bundling would otherwise turn into variables. Names and layout stay readable.
    minifySyntax: true,
    plugins: [embedHighs],
    write: false,
  });
  return outputFiles.map(({ path, text }) => [path, text]);
}
