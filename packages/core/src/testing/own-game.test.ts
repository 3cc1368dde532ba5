import { expect, test } from "vitest";
import { base, beast } from "../../../../test/battle.ts";
import { Registry } from "../index.ts";
import { checkPlugin } from "../testing.ts";

const costing = (name, cost) => Object.assign(beast(name, 9, 2), { species: { name, maxHp: 9, damage: 2, cost } });
const warnings = (plugin, options) => checkPlugin(plugin, options).warnings;

test.each([1, 2, 3, 8])("teams of %i are full and within the budget", (teamSize) => {
  const animals = [costing("Ant", 1), costing("Yak", 3)];
  const commands = [];
  const onTrial = (command) => commands.push(command);
  checkPlugin({ name: "game", animals, rules: { teamSize, budget: teamSize + 2 } }, { battles: 20, onTrial });
  expect(commands.filter((command) => command.match(/Ant|Yak/g).length === 2 * teamSize)).toHaveLength(80);
});

test("an animal that no full team can afford gets a warning", () => {
  const animals = [costing("Ant", 1), costing("Yak", 3), costing("Whale", 9)];
  const found = warnings({ name: "game", animals, rules: { teamSize: 2, budget: 3 } }, { battles: 4 });
  expect(found.map(({ kind, subject }) => `${subject} ${kind}`)).toEqual(["Yak over-budget", "Whale over-budget"]);
});

test("patched animals are tried, and all animals under a new rule", () => {
  const subjects = (plugin, registry = base) => checkPlugin(plugin, { registry, battles: 1 }).subjects;
  const yak = { name: "yak", animals: [beast("Yak", 9, 2)] };
  expect(subjects(yak, new Registry().use(yak).patch({ Yak: { damage: 3 } }))).toEqual(["Yak"]);
  expect(subjects({ name: "nerf", patch: { dragon: { maxHp: 9 } } })).toEqual(["Dragon"]);
  expect(subjects({ name: "short", rules: { maxTurns: 2 } })).toHaveLength(base.animals.length);
});
