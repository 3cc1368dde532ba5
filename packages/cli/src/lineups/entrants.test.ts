import { join } from "node:path";
import { expect, test } from "vitest";
import { base } from "../../../../test/battle.ts";
import { folder } from "../../../../test/cli.ts";
import { readPatchFile } from "../registry.ts";
import { readEntrants } from "./entrants.ts";

const registry = base.clone().use({ name: "trios", rules: { teamSize: 3 } });
const file = (text) => join(folder({ teams: text }), "teams");
const read = (text) => readEntrants(file(text), registry);
const team = ["Dog", "Cat", "Hawk"];

test.each([
  ["columns out of order", "a3,a2,a1,Name\nHawk,Cat,Dog,Pack"],
  ["other columns", "id,Name,a1,a2,a3,wins\n7,Pack,0,1,2,3"],
  ["positions as titles", "Name,1,2,3\nPack,0,1,2"],
  ["a team in one cell", "Team,Name,Notes\nDog Cat Hawk,Pack,good"],
  ["semicolons, and commas in a cell", "Name;Animals\nPack;Dog, Cat, Hawk"],
  ["a merged title", "Animals,,,Squad\nDog,Cat,Hawk,Pack"],
  ["one title over three cells", "Name,Team\nPack,Dog,Cat,Hawk"],
  ["Markdown's rules", "| Name | a1 | a2 | a3 |\n|---|---|---|---|\n| Pack | Dog | Cat | Hawk |"],
  ["no header", ",Pack,Dog,Cat,Hawk"],
])("a table of teams may have %s", async (_, text) => {
  expect(await read(text)).toEqual([{ name: "Pack", team }]);
});

test.each(["Team 1: 0 1 2", "a1,a2,a3\n0,1,2", "0,1,2"])("%j is a team, and no header", async (text) => {
  expect(await read(text)).toEqual([{ name: "Team 1", team }]);
});

test.each([
  ["Name,a1,a2,a3,wins\nPack,0,,2,3", "line 2: Column 3 (a2) is an empty cell"],
  ["Name,front,middle,back,wins\nPack,0,,2,3", "line 2: Column 3 (middle) is an empty cell"],
  [",Animals\nPack,Dgo\nFire,0 1 2", 'line 2: Unknown animal "Dgo"'],
  ["1,0,0\n2,1,1,1", "line 1: This team lacks a name or an animal"],
  ['{ "A": [0, 0, 0],\n"A": [1, 1, 1] }', 'line 2: "A" is given twice'],
  ["[".repeat(101) + "]".repeat(101), "nested too deeply"],
])("%j is refused", (text, message) => expect(read(text)).rejects.toThrow(message));

test("a patch file may not name an animal twice", async () => {
  const patch = (second) => file(`{ "animals": { "Dog": { "maxHp": 9 }, "${second}": { "maxHp": 8 } } }`);
  expect(await readPatchFile(patch("Cat"))).toEqual({ Dog: { maxHp: 9 }, Cat: { maxHp: 8 } });
  await expect(readPatchFile(patch("Dog"))).rejects.toThrow('"Dog" is given twice');
});
