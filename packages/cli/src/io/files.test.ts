import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, WAR, warProcess } from "../../../../test/cli.ts";

const PAGE = "battle 0 2 3 0 5 1 4 5 1 2 --html page.html";

/** Runs the command on a system that refuses the first renames, as Windows does while a file is being scanned. */
async function withRefusals(refusals) {
  const preload = `const fs = require("node:fs");
const rename = fs.renameSync;
let left = ${refusals};
fs.renameSync = (...paths) => { if (left-- > 0) throw Object.assign(new Error("in use"), { code: "EPERM" }); rename(...paths); };`;
  const cwd = folder({ "page.html": "old", "refuse.cjs": preload });
  const result = await warProcess(PAGE, { cwd, env: { ...process.env, NODE_OPTIONS: "--require ./refuse.cjs" } });
  return { ...result, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

test("a file that is busy for a moment is still replaced", async () => {
  const { status, read } = await withRefusals(3);
  expect([status, read("page.html")]).toEqual([0, expect.stringContaining("<!doctype")]);
});

test("if a file stays busy, both the old content and the new are kept", async () => {
  const { status, stderr, read } = await withRefusals(Infinity);
  const [draft] = /page\.html\.\d+\.tmp/.exec(stderr);
  expect([status, read("page.html"), read(draft)]).toEqual([2, "old", expect.stringContaining("<!doctype")]);
});

test("a write that runs out of room leaves the old file, and no draft", () => {
  const cwd = folder({ "page.html": "old" });
  const command = `ulimit -f 8; trap "" XFSZ; exec "$0" "$1" ${PAGE}`;
  expect(() => execFileSync("sh", ["-c", command, process.execPath, WAR], { cwd, stdio: "pipe" })).toThrow(
    "Cannot write page.html",
  );
  expect([readdirSync(cwd), readFileSync(join(cwd, "page.html"), "utf8")]).toEqual([["page.html"], "old"]);
});
