import { execFileSync } from "node:child_process";
import { chownSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, WAR, warProcess } from "../../../../test/cli.ts";
import { writeAtomically } from "./files.ts";

const PAGE = "battle 0 2 3 0 5 1 4 5 1 2 --html page.html";

/** Writes over a page, on a system that does `step` before a rename. Gives the files that are left. */
async function beforeRename(step) {
  const preload = `const fs = require("node:fs");
const rename = fs.renameSync;
fs.renameSync = (...paths) => { ${step}; rename(...paths); };`;
  const cwd = folder({ "page.html": "old" });
  const NODE_OPTIONS = `--require ${join(folder({ "preload.cjs": preload }), "preload.cjs")}`;
  const result = await warProcess(PAGE, { cwd, env: { ...process.env, NODE_OPTIONS } });
  const files = readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8").slice(0, 9)]);
  return { ...result, files: Object.fromEntries(files) };
}

test("if a file is busy, both the old content and the new are kept", async () => {
  const { status, stderr, files } = await beforeRename(
    'throw Object.assign(new Error("in use"), { syscall: "rename" })',
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("page.new.html")]);
  expect(files).toEqual({ "page.html": "old", "page.new.html": "<!doctype" });
});

test("Ctrl-C during a write leaves no draft", async () => {
  const { files } = await beforeRename('process.kill(process.pid, "SIGINT")');
  expect(files).toEqual({ "page.html": "<!doctype" });
});

test.runIf(process.getuid?.() === 0)("a file that root replaces keeps its owner", () => {
  const path = join(folder({ sheet: "old" }), "sheet");
  chownSync(path, 1234, 5678);
  writeAtomically(path, "new");
  expect(statSync(path)).toMatchObject({ uid: 1234, gid: 5678 });
});

test("a write that runs out of room leaves the old file, and no draft", () => {
  const cwd = folder({ "page.html": "old" });
  const command = `ulimit -f 8; trap "" XFSZ; exec "$0" "$1" ${PAGE}`;
  expect(() => execFileSync("sh", ["-c", command, process.execPath, WAR], { cwd, stdio: "pipe" })).toThrow(
    "Cannot write page.html",
  );
  expect([readdirSync(cwd), readFileSync(join(cwd, "page.html"), "utf8")]).toEqual([["page.html"], "old"]);
});
