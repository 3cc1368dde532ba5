import { join } from "node:path";
import { root } from "../npm.js";
import { highsFiles, redirectHighs } from "./highs.js";
import { packages } from "./packages.js";
import { filesIn, sourcesOf, step } from "./step.js";

/** Bundles each package by itself. Siblings stay imports, so an edit rebuilds only its own package. */
export async function buildCode() {
  await Promise.all(
    packages.map(({ name, folder, entries, hasModules }) =>
      step({
        name,
        inputs: sourcesOf(folder),
        outputs: () => filesIn(`${folder}/dist`, /\.c?js(\.map)?$/),
        make: async () => [
          ...(await bundle(folder, entries)),
          ...(hasModules ? await modules(folder) : []),
          ...(name === "@war/lab" ? [...(await highsFiles(join(root, folder, "dist"))), workerEntry(folder)] : []),
        ],
      }),
    ),
  );
}

/**
 * The lab's thread pool loads its entry with `require`, and Node aborts the whole process if a thread is ended while it
 * requires an ES module. So the entry is CommonJS, and imports the real one.
 */
function workerEntry(folder) {
  const text = 'module.exports = import("./worker.js").then((worker) => worker.default);\n';
  return [join(root, folder, "dist/worker.cjs"), text];
}

function bundle(folder, entries) {
  const entryPoints = entries.map((entry) => `src/${entry}.ts`);
  return compile(folder, { entryPoints, outdir: "dist", splitting: true, plugins: [redirectHighs] });
}

/**
 * One file for each module, for the `module` condition that only bundlers read. Defining an animal runs code, so a
 * bundler can drop it only with its whole file. Node gets the single file, which it loads several times faster.
 */
function modules(folder) {
  const keepApart = {
    name: "keep-apart",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, kind }) =>
        kind === "entry-point" ? undefined : { path: path.replace(/\.ts$/, ".js"), external: true },
      );
    },
  };
  const entryPoints = sourcesOf(folder).filter((file) => file.endsWith(".ts"));
  return compile(folder, { entryPoints, outdir: "dist/modules", plugins: [keepApart] });
}

async function compile(folder, options) {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: join(root, folder),
    tsconfig: join(root, "tsconfig.build.json"),
    outbase: "src",
    bundle: true,
    packages: "external",
    platform: "node",
    // ESM only, since a dual build would load core twice and break `instanceof`.
    format: "esm",
    target: "es2022",
    sourcemap: true,
    // Inlines constants, which bundling would otherwise turn into variables. Names and layout stay readable.
    minifySyntax: true,
    write: false,
    ...options,
  });
  return outputFiles.map(({ path, text }) => [path, text]);
}
