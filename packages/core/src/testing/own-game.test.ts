import { expect, test } from "vitest";
import { base, beast } from "../../../../test/battle.ts";
import { Boosted, Poisoned, Registry, Shielded, Stunned } from "../index.ts";
import { checkPlugin } from "../testing.ts";

const costing = (name, cost) => Object.assign(beast(name, 9, 2), { species: { name, maxHp: 9, damage: 2, cost } });
const warnings = (plugin, options) => checkPlugin(plugin, options).warnings ?? [];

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

const inRevenge = (status) =>
  class extends beast("Eel", 30, 3) {
    defend(attacker, damage) {
      super.defend(attacker, damage);
      attacker.addStatus(status());
    }
  };
const afterAttack = (act) =>
  class extends beast("Eel", 30, 3) {
    attack() {
      super.attack();
      act(this);
    }
  };
const boost = () => new Boosted({ damage: 1, turns: 1 });

test.each([
  ["a stun in revenge", 1, inRevenge(() => new Stunned())],
  ["a boost after its own attack", 1, afterAttack((eel) => eel.addStatus(boost()))],
  ["a stun from the next turn", 0, inRevenge(() => new Stunned({ fromNextTurn: true }))],
  ["a poison that ticks once", 0, inRevenge(() => new Poisoned({ turns: 1 }))],
  ["a stun on its target", 0, afterAttack((eel) => eel.targets()[0]?.addStatus(new Stunned()))],
  [
    "a boost that only sometimes comes late",
    0,
    afterAttack((eel) => eel.random.pick(eel.allies.living())?.addStatus(boost())),
  ],
  ["a shield that lasts", 0, afterAttack((eel) => eel.addStatus(new Shielded({ absorbs: 1 })))],
])("%s gets %i warnings", (_, count, Eel) => {
  const found = warnings(Eel, { registry: base, battles: 20 });
  expect(found.map(({ message }) => message)).toEqual(Array(count).fill(expect.stringContaining("fromNextTurn")));
});
