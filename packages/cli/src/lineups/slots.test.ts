import { defineTrait } from "@war/core";
import { join } from "node:path";
import { expect, test } from "vitest";
import { base } from "../../../../test/battle.ts";
import { folder } from "../../../../test/cli.ts";
import { setStreams } from "../io/output.ts";
import { readEntrants } from "./entrants.ts";
import { readLineup } from "./battles.ts";
import { readTeams } from "./teams-file.ts";

setStreams({ stderr: { write() {} } });

const Level = defineTrait({
  name: "Level",
  ranges: { level: { min: 1, max: 3 } },
  describe: () => "is older",
  reactions: () => ({}),
});
const registry = base.clone().use({ name: "short", rules: { teamSize: 3, minTeamSize: 2 }, traits: [Level] });
const dog = { animal: "Dog", traits: { Level: { level: 2 } } };
const file = (text) => join(folder({ teams: text }), "teams");
async function read(text, versions = [registry]) {
  const teams = [];
  for await (const { team } of readTeams(file(text), versions)) teams.push(team);
  return teams;
}

test.each([
  "Dog+Level:2 Cat vs Bat empty Hawk",
  "a1,a2,a3,b1,b2,b3\nDog+Level:2,Cat,,Bat,empty,Hawk",
  "Dog+Level:2,Cat,,Bat,empty,Hawk",
  "Dog+Level:2,Cat,,vs,Bat,empty,Hawk",
  "a1,a2,a3\nDog+Level:2,Cat,\nBat,empty,Hawk",
  "Player 1,Player 2\nDog+Level:2 Cat,Bat empty Hawk",
])("%j is a battle with a level, a short team and a gap", async (text) => {
  expect(await readLineup(text, registry)).toEqual([
    [dog, "Cat"],
    ["Bat", null, "Hawk"],
  ]);
});

test.each([
  ["Dog+Level:2 Cat", "Team 1"],
  ["Dog+Level:2,Cat,", "Team 1"],
  ["A+B: Dog+Level:2 Cat", "A+B"],
  ["Pack Dog+Level:2 Cat", "Pack"],
  ["Name,a1,a2,a3,wins\nPack,Dog+Level:2,Cat,,4", "Pack"],
  ['{ "Pack": ["Dog+Level:2", "Cat"] }', "Pack"],
  [JSON.stringify([{ name: "Pack", team: [dog, "Cat"] }], null, 2), "Pack"],
])("%j is a short team with a level, in a tournament and for --teams", async (text, name) => {
  expect(await readEntrants(file(text), registry)).toEqual([{ name, team: [dog, "Cat"] }]);
  expect(await read(text)).toEqual([[dog, "Cat"]]);
});

test.each(["Player 1,Player 2,\nDog Cat,Bat Hawk,3", "Team A,,Team B,\nDog Cat,Bat,Hawk Cat,Dog"])(
  "a cell beside a team is neither played nor dropped in %j",
  (text) => expect(readLineup(text, registry)).rejects.toThrow("has no title"),
);

test("only a tournament needs the names that a header promises", async () => {
  const text = "Name,a1,a2,a3\n,Dog,Cat,";
  expect(await read(text)).toEqual([["Dog", "Cat"]]);
  await expect(readEntrants(file(text), registry)).rejects.toThrow("line 2: This team has no name");
});

test("JSON Lines may mix their shapes, and repeat a team", async () => {
  const team = [dog, "Cat"];
  const lines = [team, { round: 3, team: ["Dog+Level:2", "Cat"] }, { teams: [team, team] }];
  expect(await read(lines.map((line) => JSON.stringify(line)).join("\r\n\n"))).toEqual([team, team, team, team]);
});

test.each([
  ["Dog+Levl:2 Cat Bat", /line 1: Unknown trait "Levl"/],
  ["Dog Cat\nDgo Cat Bat", /Line 2 starts with "Dgo"/],
  ["Name,a1,a2,a3\nPack,Dog,,Cat", /line 2: Column 3 \(a2\) is an empty cell/],
  ['["Dog","Cat"]\n\n["Dog","Cta"]', /line 3: .*"Cta"/],
  ['["Dog","Cat"]\n["Dog",', /line 2: This line is not valid JSON/],
  ['["Dog","Cat"]\n{"round":2}', /line 2: A line must be/],
  ['[\n["Dog","Cat"],\n["Dog"]\n]', /team 2: .*needs 2 to 3/],
])("--teams refuses %j", (text, message) => expect(read(text)).rejects.toThrow(message));

test("a file past the limit is refused before its teams are read", async () => {
  await expect(read('["Gnu"]\n'.repeat(1_000_001))).rejects.toThrow("at most 1,000,000 teams");
});

test("a team that only one version allows is read whole", async () => {
  const pairs = base.clone().use({ name: "pairs", rules: { teamSize: 2 } });
  expect(await read("Dog,Cat,Bat\nDog,Cat", [pairs, registry])).toEqual([
    ["Dog", "Cat", "Bat"],
    ["Dog", "Cat"],
  ]);
});
