import { Animal, defineSpecialMove, defineTrait, describeNeeds } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { expect, test } from "vitest";

function herd({ description, describe, condition } = {}) {
  const Woolly = defineTrait({ name: "Woolly", ...(describe && { describe }) });
  class Yak extends Animal.with(Woolly()) {
    static species = { name: "Yak", maxHp: 9, damage: 3, description };
    onDeath() {}
  }
  class Calf extends Animal.with(Woolly()) {
    static species = { name: "Calf", maxHp: 4, damage: 1 };
  }
  const huddle = defineSpecialMove({ name: "huddle", family: Woolly, needs: 2, when: () => true, condition, act() {} });
  return { name: "herd", animals: [Yak, Calf], specialMoves: [huddle] };
}
const warnings = (plugin) =>
  checkPlugin(plugin, { battles: 2 }).warnings.map(({ subject, message }) => `${subject}: ${message}`);

test("the check points out each animal, trait and condition whose code has no words, once", () => {
  expect(warnings(herd({ description: " " }))).toEqual([
    'Yak: No card says what its code does (onDeath). Give its species a "description".',
    'Woolly: No card says what this trait does. Give it a "describe".',
    `huddle: No card says what this move's "when" asks for. Give it a "condition".`,
  ]);
  expect(warnings(herd({ description: "Dies.", describe: () => "huddles", condition: "it is cold" }))).toEqual([]);
});

test("a move's needs are its members and its condition, which is text", () => {
  const needs = (condition) => describeNeeds(herd({ condition }).specialMoves[0]);
  expect(needs("it is cold")).toBe("2 Woolly alive, if it is cold");
  expect(needs()).toBe("2 Woolly alive, if its own condition holds too");
  expect(() => needs(3)).toThrow("condition must be text");
});
