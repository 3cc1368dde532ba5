import { defineCondition, defineEffect, fromSheet } from "@war/abilities";
import { Animal, Boosted, Game, line, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../../test/battle.ts";
import { Lab } from "../../index.ts";

const SHEET = `Name;Damage;HP;Ability
Gnat;1;3;At the start, deal 2 damage to a random enemy.
Hen;2;4;On death, summon 2 Gnats in its place.
Toad;1;7;When hurt, poison the attacker for 1, once.
Wren;2;5;While it lives, its neighbours have +1 damage.
`;

function registryOf(rows = "", phrases = [], animals = []) {
  const rules = { ...line, teamSize: 2, minTeamSize: 1 };
  return new Registry().use(fromSheet(SHEET + rows, { phrases }), { name: "rules", rules, animals });
}

class Hare extends Animal {
  static species = { name: "Hare", maxHp: 4, damage: 2 };
  defend(attacker, damage) {
    if (!this.random.chance(1, 3)) super.defend(attacker, damage);
  }
}

const rouse = defineEffect("rouse {whom}", (target) => target.addStatus(new Boosted({ damage: 2, turns: 1 })));
const grown = { animal: "Hen", damage: 3, traits: { Ability: { count: 1 } } };

describe.each([
  ["a sheet", registryOf(), []],
  [
    "a game with code and a status of its own",
    registryOf("Cock;1;5;Each turn, rouse itself.", [rouse], [Hare]),
    ["Hare"],
  ],
])("in %s", (_, registry, slow) => {
  const lab = new Lab(registry);

  test.each([
    ["rate", (options) => lab.rate(["Hen"], { ...options, precision: 0.05 })],
    ["tune", (options) => lab.tune("Toad", { ...options, maxHp: [3, 9], damage: [1], precision: 0.05 })],
    ["counter", (options) => lab.counter([grown, "Gnat"], { ...options, battles: 2000 })],
    ["tournament", (options) => lab.tournament({ a: [grown], b: ["Gnat", "Wren"] }, { ...options, precision: 0.05 })],
  ])("%s has the same answer on the class engine", async (_, ask) => {
    const [{ slowPath, ...light }, classes] = [await ask({}), await ask({ engine: "classes" })];
    expect(classes).toEqual({ ...light, slowPath: expect.any(Array) });
    expect(slow).toEqual(expect.arrayContaining(slowPath.map(({ name }) => name)));
  });
});

test("odds are the same on both boards", async () => {
  const odds = (engine) => new Lab(registryOf()).odds([grown, "Gnat"], ["Toad", "Gnat"], { engine, precision: 0.03 });
  expect(await odds("auto")).toEqual(await odds("classes"));
});

test("a game's own phrase plays on the light board", async () => {
  const played = { light: 0, classes: 0 };
  const count = defineEffect("count", (self) => void played[self instanceof Animal ? "classes" : "light"]++);
  const lab = new Lab(registryOf("Owl;1;5;At the start, count.", [count]));
  await lab.rate(["Owl"], { precision: 0.02 });
  await lab.odds(["Owl", "Gnat"], ["Gnat", "Hen"], { precision: 0.02 });
  expect(played.light).toBeGreaterThan(2 * played.classes);
});

test("a phrase that can tell the boards apart is caught by the spot check", async () => {
  const isAnimal = defineCondition("if it is real", (self) => self instanceof Animal);
  const lab = new Lab(registryOf("Owl;1;5;At the start, if it is real, destroy the first enemy.", [isAnimal]));
  const { slowPath } = await lab.rate(["Owl"], { precision: 0.1 });
  expect(slowPath).toContainEqual({ name: "Owl", reason: expect.stringContaining("disagreed") });
});

test("an endless chain gets the class engine's error", async () => {
  const registry = registryOf("Echo;1;9;When hurt, heal itself by 9. When hurt, deal 1 damage to everyone.");
  const { summary } = refusal(() => new Game({ registry, teams: [["Echo"], ["Echo"]] }).run());
  await expect(new Lab(registry).tournament({ a: ["Echo"], b: ["Echo"] })).rejects.toMatchObject({ summary });
});
