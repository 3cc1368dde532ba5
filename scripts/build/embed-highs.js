import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const wrapper = (license) => `/*! HiGHS, from the npm package "highs".\n\n${license}*/
import start from "./highs.mjs";
import packed from "./highs.wasm";

export default async function load() {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => WebAssembly.instantiate(module, imports).then(done, reject);
    start({ instantiateWasm }).then(resolve, reject);
  });
}`;

/**
 * An esbuild plugin that turns `import("highs")` into a chunk that needs nothing else, with the WebAssembly as text.
 * The package itself imports parts of Node and fetches a file beside it, and browser bundles break on both.
 */
export const embedHighs = {
  name: "embed-highs",
  setup(build) {
    const folder = dirname(createRequire(import.meta.url).resolve("highs"));
    build.onResolve({ filter: /^highs$/ }, () => ({ path: "highs", namespace: "embedded" }));
    build.onLoad({ filter: /^highs$/, namespace: "embedded" }, () => ({
      contents: wrapper(readFileSync(join(folder, "../LICENSE"), "utf8")),
      resolveDir: folder,
    }));
    build.onLoad({ filter: /highs\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path)),
      loader: "base64",
    }));
    build.onLoad({ filter: /highs\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replaceAll("if(ENVIRONMENT_IS_NODE)", "if(false)")
        .replaceAll("import.meta.url", "undefined")
        .replace(/new URL\("highs\.wasm",undefined\)\.href/, "undefined"),
    }));
  },
};
