import { once } from "node:events";
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, start } from "../../../../test/cli.ts";
import { expandPatterns, writeAtomically } from "./files.ts";
import { savePatch } from "./patch-file.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

test("only a patch that meets the goals replaces a file", () => {
  const cwd = folder({ "p.json": "good" });
  const save = (maxHp, met) => savePatch(join(cwd, "p.json"), { patch: { Dog: { maxHp } }, met });
  save(41, false);
  save(42, false);
  expect(read(cwd, "p.json")).toBe("good");
  save(43, true);
  const hp = (name) => JSON.parse(read(cwd, name)).animals.Dog.maxHp;
  expect(["p.unmet.json", "p.unmet-2.json", "p.json"].map(hp)).toEqual([41, 42, 43]);
});

test("a file keeps its mode, and a dangling link stays a link", () => {
  const cwd = folder({ shared: "old" });
  chmodSync(join(cwd, "shared"), 0o666);
  symlinkSync("target", join(cwd, "link"));
  for (const name of ["shared", "link"]) writeAtomically(join(cwd, name), "new");
  expect(statSync(join(cwd, "shared")).mode & 0o777).toBe(0o666);
  expect([lstatSync(join(cwd, "link")).isSymbolicLink(), read(cwd, "target")]).toEqual([true, "new"]);
});

test.each(["runs (1)", "[ab]", "{a,b}", "!a", "a+(b)"])("only * and ? are patterns, not %s", async (name) => {
  const cwd = folder({ [`${name}/s-1.json`]: "", "a/s-2.json": "" });
  expect(await expandPatterns([join(cwd, name, "s-?.*")])).toEqual([join(cwd, name, "s-1.json")]);
});

test("a closed pipe does not hide a verdict", async () => {
  const { child, done } = start("balance --check --threads 1 --battles 1000");
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 3, stderr: "" });
});

test("a closed pipe does not lose a patch", async () => {
  const cwd = folder();
  const { child, done } = start("balance --knob Cat.maxHp=25..25 --battles 1000 --threads 1 --out p.json", { cwd });
  child.stdout.destroy();
  expect([(await done).status, read(cwd, "p.json")]).toEqual([3, expect.stringContaining("war-patch")]);
});

test.each([
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s gives the answer so far", async (signal, status) => {
  const cwd = folder({
    "p.mjs": `import { Animal } from "@war/core";
let battles = 0;
export default class extends Animal {
  static species = { name: "Yak", maxHp: 20, damage: 3 };
  onBattleStart() { if (++battles === 20000) console.error("under way"); }
}`,
  });
  const { child, output, done } = start("rate yak --plugin p.mjs --precision 0.0005 --threads 1 --json", { cwd });
  while (!output.stderr.includes("under way")) await once(child.stderr, "data");
  child.kill(signal);
  expect([(await done).status, JSON.parse(output.stdout).stopped]).toEqual([status, true]);
});
