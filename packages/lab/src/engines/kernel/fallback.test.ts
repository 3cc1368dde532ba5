// A process keeps the kernel once it has compiled it, so each runtime here is a new process with the built packages.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../../../../test/cli.ts";

const QUESTIONS = `
  const [{ animals }, { Registry }, { Lab }] = await Promise.all(["animals", "core", "lab"].map((name) => import("@war/" + name)));
  const lab = new Lab(new Registry().use(animals));
  const ban = ["Dog", "Cat", "Bat", "Turtle", "ArmyAnt", "ArmyAntQueen", "Dragon"];
  console.log(JSON.stringify([await lab.census({ ban }), await lab.rate(["Hawk"], { ban, precision: 0.05 })]));`;

async function answersAfter(setup) {
  const args = ["--input-type=module", "--eval", setup + QUESTIONS];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: root })).stdout);
}

const CANNOT_COMPILE = "WebAssembly.Module = function () { throw new WebAssembly.CompileError(); };";
const NO_SIMD = "WebAssembly SIMD is not available here";

let onKernel;
beforeAll(async () => void (onKernel = await answersAfter("")));

test.each([
  ["without SIMD", `${CANNOT_COMPILE} WebAssembly.validate = () => false;`, NO_SIMD],
  ["without WebAssembly", "delete globalThis.WebAssembly;", NO_SIMD],
  ["under a policy against compiling", CANNOT_COMPILE, "'wasm-unsafe-eval'"],
])("%s, the lab gives the kernel's answers and says why it is slow", async (_, setup, reason) => {
  const slowPath = ["Hawk", "Shark"].map((name) => ({ name, reason: expect.stringContaining(reason) }));
  expect(onKernel.map((answer) => answer.slowPath)).toEqual([[], []]);
  expect(await answersAfter(setup)).toEqual(onKernel.map((answer) => ({ ...answer, slowPath })));
});
