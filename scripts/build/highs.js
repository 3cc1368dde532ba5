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

const ON_DEMAND = 'export default async () => (await import("./highs.js")).default();\n';

/** An esbuild plugin that sends the lab's import of HiGHS to `#highs`, which the lab's manifest maps to a file below. */
export const redirectHighs = {
  name: "redirect-highs",
  setup(build) {
    build.onResolve({ filter: /^highs$/ }, () => ({ path: "#highs", external: true, sideEffects: false }));
  },
};

/**
 * The solver as one module that needs nothing else, since the npm package imports parts of Node and fetches a file
 * beside it, and browser bundles break on both. It is large, so Node and webpack load it on demand. Other browser
 * bundles import it outright, because Vite 7 cannot build a worker that has a dynamic import.
 */
export async function highsFiles(dist) {
  const { build } = await import("esbuild");
  const folder = dirname(createRequire(import.meta.url).resolve("highs"));
  const { outputFiles } = await build({
    stdin: { contents: wrapper(readFileSync(join(folder, "../LICENSE"), "utf8")), resolveDir: folder },
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    write: false,
    plugins: [{ name: "embed-highs", setup: embed }],
  });
  return [
    [join(dist, "highs.js"), outputFiles[0].text],
    [join(dist, "highs-on-demand.js"), ON_DEMAND],
  ];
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
