// Runs the built command, as a user would. `npm test` builds it first.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const WAR = join(root, "packages/cli/dist/index.js");

export function start(args, options = {}) {
  const child = spawn(process.execPath, [WAR, ...(typeof args === "string" ? args.split(" ") : args)], {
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

export function war(args, { input = "", ...options } = {}) {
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
