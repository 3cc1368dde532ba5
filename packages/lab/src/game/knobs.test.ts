import { expect, test } from "vitest";
import { base, beast, refusal } from "../../../../test/battle.ts";
import { axesOf } from "../analyses/tune-axes.ts";
import { findKnobs, patchOf } from "./knobs.ts";

const registry = base.clone().register(beast("St. Bernard"));

test.each([
  ["dragon.MAXHP", "Dragon.maxHp"],
  ["Hawk.Armored.takes", "Hawk.Armored.takes"],
  ["*.Vengeful.damage", "Hawk.Vengeful.damage Shark.Vengeful.damage"],
  ["St. Bernard.damage", "St. Bernard.damage"],
  ["Dog", "Dog.maxHp Dog.damage Dog.cost Dog.Canine.damage"],
])("%s names %s", (pattern, names) => {
  expect(
    findKnobs(registry, pattern)
      .map(({ name }) => name)
      .join(" "),
  ).toBe(names);
});

test.each([
  ["Dargon.maxHp", "Did you mean Dragon?"],
  ["Dog.hp", 'There is no knob "Dog.hp". Choose from: Dog.maxHp, Dog.damage,'],
])("%s is refused", (pattern, message) => {
  expect(refusal(() => findKnobs(registry, pattern)).message).toContain(message);
});

test("a tuning's knob may start with the animal's name, dots and all", () => {
  expect(axesOf(registry, "St. Bernard", { knobs: { "St. Bernard.damage": [1] } })).toMatchObject([{ name: "damage" }]);
});

test("a patch holds only the knobs that changed", () => {
  expect(patchOf(findKnobs(registry, "Dog"), [9, 5, 0, 4])).toEqual({
    Dog: { maxHp: 9, traits: { Canine: { damage: 4 } } },
  });
});
