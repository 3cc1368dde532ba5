// Compiles assembly/ into a module that holds the WebAssembly as text, so that no bundler needs to know about it.
import asc from "assemblyscript/asc";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

// `@inline` on a function is not TypeScript, which would keep ESLint and Prettier out of the kernel. So it is added here:
// to every function of the hot files, and to those marked in a comment.
function readFile(name) {
  if (!existsSync(name)) return null;
  const inlined = /(lanes|turn|attack|ants|moves)\.ts$/.test(name)
    ? /^(?=(export )?function )/gm
    : /\/\*\* @inline \*\//g;
  return readFileSync(name, "utf8").replace(inlined, "@inline ");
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

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/kernel.ts",
  `export const KERNEL_BASE64: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
