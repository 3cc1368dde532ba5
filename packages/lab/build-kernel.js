// Compiles assembly/ into a module that holds the WebAssembly as text, so that no bundler needs to know about it.
// That takes up to a minute, so the module is committed. With --check, this fails unless the committed one is the same.
import asc from "assemblyscript/asc";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { kernelSourceHash } from "./kernel-source.js";

const OUTPUT = "src/generated/kernel.ts";
const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
process.chdir(import.meta.dirname);

// A decorator on a function is not TypeScript, so `@inline` there would keep ESLint and Prettier out of the kernel.
// The source has it at the end of a function's comment instead, and it is moved out of the comment here.
function readFile(name) {
  return existsSync(name) ? readFileSync(name, "utf8").replace(/@inline\s*\*\//g, "*/ @inline") : null;
}

let binary;
const flags =
  "--outFile kernel.wasm -O3 --enable simd --runtime stub --noAssert --initialMemory 32 --maximumMemory 32 --use abort= --disableWarning 112";
const { error } = await asc.main(["assembly/index.ts", ...flags.split(" ")], {
  readFile,
  writeFile: (_, contents) => void (binary = contents),
  stderr: process.stderr,
});
if (error) throw error;

const text = `// Generated from packages/lab/assembly/ by "npm run kernel". Do not edit.
// Source hash: ${kernelSourceHash()}
export const KERNEL_BASE64: string = "${Buffer.from(binary).toString("base64")}";
`;
if (!check) writeFileSync(OUTPUT, text);
else if (readFileSync(OUTPUT, "utf8") !== text) {
  console.error(`packages/lab/${OUTPUT} is not what its source compiles to. Run "npm run kernel".`);
  process.exitCode = 1;
}
