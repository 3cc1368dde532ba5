// How every package's code is built. `npm run build` hands tsup only the packages that have changed.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { highs, redirectHighs } from "./scripts/build/highs.js";
import { packages } from "./scripts/build/packages.js";
import { sourcesOf } from "./scripts/build/step.js";
import { root } from "./scripts/npm.js";

/** @type {import("tsup").Options} */
const shared = {
  tsconfig: join(root, "tsconfig.build.json"),
  // ESM only, since a dual build would load core twice and break `instanceof`.
  format: "esm",
  sourcemap: true,
  // Inlines constants, which bundling would otherwise turn into variables. Names and layout stay readable.
  minifySyntax: true,
  removeNodeProtocol: false,
  // tsup logs to stdout, where it would spoil `npm start -- … > file`. Errors still show.
  silent: true,
  // Siblings stay imports, so an edit rebuilds only its own package.
  esbuildOptions: (options) => void (options.packages = "external"),
};

const keepModulesApart = {
  name: "keep-modules-apart",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path }) => ({ path: path.replace(/\.ts$/, ".js"), external: true }));
  },
};

/**
 * A package's builds. The first bundles its entries, and copies its `public/` folder if it has one.
 *
 * A package whose `exports` has a `module` condition, which only bundlers read, also gets one file for each module.
 * Defining an animal runs code, so a bundler can drop it only with its whole file. Node gets the single file, which it
 * loads several times faster.
 *
 * @returns {import("tsup").Options[]}
 */
export function buildsOf({ folder, entries, hasModules, hasHighs }) {
  const [src, dist, assets] = ["src", "dist", "public"].map((name) => join(root, folder, name));
  const named = (files) => Object.fromEntries(files.map((file) => [relative(src, file).replace(/\.ts$/, ""), file]));
  return [
    {
      entry: named(entries.map((entry) => join(src, `${entry}.ts`))),
      outDir: dist,
      publicDir: existsSync(assets) && assets,
      esbuildPlugins: [redirectHighs],
    },
    hasModules && {
      entry: named(sourcesOf(folder).filter((file) => file.endsWith(".ts"))),
      outDir: join(dist, "modules"),
      splitting: false,
      esbuildPlugins: [keepModulesApart],
    },
    hasHighs && { ...highs(), outDir: dist },
  ]
    .filter(Boolean)
    .map((build) => ({ ...shared, ...build }));
}

export default () => packages.flatMap(buildsOf);
