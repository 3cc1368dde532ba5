// Runs the built command, as a user would. `npm test` builds it first.
// esbuild keeps the folder in which it is first loaded, which must not be one that a test removes.
import "esbuild";
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const WAR = join(root, "packages/cli/dist/index.js");

const split = (args) => (typeof args === "string" ? args.split(" ") : args);

let lastRun = Promise.resolve();

/** Runs the command in this process, after any run before it, and gives its status and what it wrote. */
export function war(args, options = {}) {
  // The Arena holds on to the signals, and saves its game as the process exits.
  if (split(args)[0] === "arena") return warProcess(args, options);
  const result = lastRun.then(() => runHere(split(args), options));
  lastRun = result.catch(() => {});
  return result;
}

async function runHere(args, { input = "", cwd = root }) {
  // Node loads it, and not Vitest, so that the command, its plugins and its threads share the built packages.
  const { run } = createRequire(import.meta.url)("../packages/cli/dist/program.js");
  const output = { stdout: "", stderr: "" };
  const [stdout, stderr] = ["stdout", "stderr"].map(
    (name) =>
      new Writable({
        write(text, _, done) {
          output[name] += text;
          done();
        },
      }),
  );
  // Threads write to the process's own streams, and the command sends all that to stderr.
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockImplementation((text) => stderr.write(text) || true),
  );
  const before = process.cwd();
  process.chdir(cwd);
  try {
    await run(args, { stdin: Readable.from([Buffer.from(input)]), stdout, stderr });
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
    process.chdir(before);
  }
}

/** Starts the command in a process of its own, for a test of signals or pipes. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [WAR, ...split(args)], {
    cwd: root,
    // Node would parse these certificates at every start, and the command makes no requests.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {});
  return {
    child,
    output,
    done: new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output }))),
  };
}

/** As {@link war}, for what takes a fresh process: its guards, its environment, and what a plugin prints or finds loaded. */
export function warProcess(args, { input = "", ...options } = {}) {
  const { child, done } = start(args, options);
  child.stdin.end(input);
  return done;
}

/** A folder outside the project with these files, removed after the test. */
export function folder(files = {}) {
  const path = mkdtempSync(join(tmpdir(), "war-test-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
