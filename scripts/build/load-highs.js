// The entry of the lab's `highs.js`. The build gives `packed` the solver's bytes, gzipped and in base64.
/* global atob, Blob, DecompressionStream, Response, WebAssembly */
import start from "highs";
import packed from "highs/runtime";

export default async function load() {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => WebAssembly.instantiate(module, imports).then(done, reject);
    start({ instantiateWasm }).then(resolve, reject);
  });
}
