import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../npm.js";

/** An esbuild plugin that sends the lab's import of HiGHS to `#highs`, which the lab's manifest maps to one of its own files. */
export const redirectHighs = {
  name: "redirect-highs",
  setup(build) {
    build.onResolve({ filter: /^highs$/ }, () => ({ path: "#highs", external: true, sideEffects: false }));
  },
};

/**
 * tsup's options for the solver as one module that needs nothing else. The npm package imports parts of Node and
 * fetches a file beside it, and browser bundles break on both.
 */
export function highs() {
  const license = readFileSync(join(root, "node_modules/highs/LICENSE"), "utf8");
  return {
    entry: { highs: join(root, "scripts/build/load-highs.js") },
    banner: { js: `/*! HiGHS, from the npm package "highs".\n\n${license}*/` },
    platform: "browser",
    minify: true,
    sourcemap: false,
    esbuildOptions: (options) => void (options.packages = "bundle"),
    esbuildPlugins: [{ name: "embed-highs", setup: embed }],
  };
}

function embed(build) {
  build.onLoad({ filter: /highs\.wasm$/ }, ({ path }) => ({
    contents: gzipSync(readFileSync(path)),
    loader: "base64",
  }));
  build.onLoad({ filter: /highs\.mjs$/ }, ({ path }) => ({
    contents: readFileSync(path, "utf8")
      .replaceAll("if(ENVIRONMENT_IS_NODE)", "if(false)")
      .replaceAll('new URL("highs.wasm",import.meta.url).href', "undefined")
      .replaceAll("import.meta.url", "undefined"),
  }));
}
