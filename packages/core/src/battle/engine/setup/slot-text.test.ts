import { expect, test } from "vitest";
import { Animal, defineTrait, formatSlot, Game, parseTeam, Registry } from "../../../index.ts";

const named = (name) =>
  class extends Animal {
    static species = { name, maxHp: 5, damage: 1 };
  };
const trait = (name, ranges = {}) => defineTrait({ name, ranges, reactions: () => ({}) });
const range = { min: 0, max: 9 };
const registry = new Registry().use({
  name: "pantry",
  animals: ["Ant", "Worker Bee", "Ant Honey", "Bee+Honey", "C++"].map(named),
  traits: [
    trait("Honey"),
    trait("Steel Armor"),
    trait("Level", { level: range }),
    trait("Gear", { a: range, b: range }),
  ],
  rules: { minTeamSize: 1 },
});
const honeyed = (animal) => ({ animal, traits: { Honey: {} } });

test.each([
  ["Ant+Honey", [honeyed("Ant")]],
  ["ant + honey Ant", [honeyed("Ant"), "Ant"]],
  ["Ant Worker Bee+Honey", ["Ant", honeyed("Worker Bee")]],
  ["Ant+Level:2+Steel Armor Ant", [{ animal: "Ant", traits: { Level: { level: 2 }, "Steel Armor": {} } }, "Ant"]],
  ["Bee+Honey C++ C+++Honey", ["Bee+Honey", "C++", honeyed("C++")]],
  ["Ant empty Ant", ["Ant", null, "Ant"]],
])("%s is read, and written so that it reads the same", (text, slots) => {
  expect(parseTeam(text, registry)).toEqual(slots);
  expect(parseTeam(slots.map((slot) => formatSlot(slot, registry)).join(", "), registry)).toEqual(slots);
});

test.each([
  ["Worker Bee+Hony", "Did you mean Honey?"],
  ["Ant+Honey+Honey", "has a trait twice"],
  ["Ant+Gear:2", "Write it as Gear:a=…:b=…"],
  ["Ant+Level:12", "level"],
  ["Yeti+Honey", 'Unknown animal "Yeti"'],
  ["Ant+", "Unknown trait"],
])("%s is refused", (text, message) => {
  expect(() => parseTeam(text, registry)).toThrow(message);
});

test("a slot's own numbers are written after it", () => {
  expect(formatSlot({ ...honeyed("Ant"), maxHp: 7, damage: 0 }, registry)).toBe("Ant+Honey (7 HP, 0 damage)");
});

test("an option that is no plain data is refused, though the same traits without it have played", () => {
  const play = (options) => new Game({ registry, teams: [[{ animal: "Ant", traits: { Honey: options } }], ["Ant"]] });
  play({});
  expect(() => play({ sweet: () => 1 })).toThrow("plain options");
});
