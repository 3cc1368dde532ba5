import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

const LINEUP = "0 2 3 0 5 1 4 5 1 2";
const FILES = {
  "a.txt": LINEUP,
  "p.mjs": "export default { name: 'p' };",
  "scenario.json": JSON.stringify({ players: [{ type: "Knight", name: "a", army: "A", x: 0, y: 0 }] }),
};
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

test.each([
  ["battle a.txt --html ./a.txt", "this command reads"],
  ["battle a.txt --html soft.html", "this command reads"],
  ["battle a.txt --html hard.html", "this command reads"],
  ["rate --plugin p.mjs --html p.mjs", "this command reads"],
  [`battle ${LINEUP} --html soft.html`, "is not a web page"],
  ["arena --moves U --save a.txt", "is not a saved game"],
  ["arena scenario.json --moves U --save scenario.json", "is not a saved game"],
])("war %s is refused, and no file changes", async (args, reason) => {
  const cwd = folder(FILES);
  symlinkSync("a.txt", join(cwd, "soft.html"));
  linkSync(join(cwd, "a.txt"), join(cwd, "hard.html"));
  expect(await war(args, { cwd })).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
  for (const [name, content] of Object.entries(FILES)) expect(read(cwd, name)).toBe(content);
});

test("a page replaces an empty file, and then an earlier page", async () => {
  const cwd = folder({ page: "" });
  for (let run = 0; run < 2; run++) expect((await war(`battle ${LINEUP} --html page`, { cwd })).status).toBe(0);
});

test("--save carries on in its own game's file, and keeps any other game", async () => {
  const cwd = folder();
  await war("arena --moves U --save game.json", { cwd });
  await war("arena game.json --moves U --save ./game.json", { cwd });
  const old = read(cwd, "game.json");
  await war("arena --moves X --save game.json", { cwd });
  expect([JSON.parse(old).moves, read(cwd, "game.json"), readdirSync(cwd)]).toEqual([2, old, ["game.json"]]);

  expect((await war("arena --moves R --save game.json", { cwd })).stderr).toContain("kept as game.old.json");
  expect((await war("arena --moves RRR --save game.json", { cwd })).stderr).toContain("kept as game.old-2.json");
  expect([read(cwd, "game.old.json"), JSON.parse(read(cwd, "game.json")).moves]).toEqual([old, 3]);
});
