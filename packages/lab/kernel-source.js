import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** A hash of all that the compiled kernel is made from: assembly/, the script that compiles it, and the compiler's version. */
export function kernelSourceHash() {
  const here = (path) => new URL(path, import.meta.url);
  const sources = readdirSync(here("assembly")).filter((name) => name.endsWith(".ts"));
  const hash = createHash("sha256").update(createRequire(import.meta.url)("assemblyscript/package.json").version);
  for (const path of ["build-kernel.js", ...sources.sort().map((name) => `assembly/${name}`)])
    hash.update(path).update(readFileSync(here(path)));
  return hash.digest("hex");
}
