import { Armored, Cat, Dog, Flying, Frenzied, Hawk, Piercing, Vengeful } from "@war/animals";
import { expect, test } from "vitest";
import { after, base, beast, refusal } from "../../../../../test/battle.ts";
import { Animal, defineSpecialMove, defineTrait, traitsOf } from "../../index.ts";

test("an animal is an instance of each of its traits, and of no other", () => {
  expect([new Hawk(), new Dog(), null, 3].map((value) => value instanceof Flying)).toEqual([true, false, false, false]);
  expect(new Hawk() instanceof Piercing).toBe(true);
});

test("later traits wrap earlier ones", () => {
  const Padded = defineTrait({
    name: "Padded",
    apply: (Base) =>
      class extends Base {
        defend(attacker, damage) {
          super.defend(attacker, damage - 2);
        }
      },
  });
  const half = Armored({ takes: 50 });
  expect(after("Cat", [beast("Outer", 50, 0, half, Padded())])).toBe("25 | 48");
  expect(after("Cat", [beast("Inner", 50, 0, Padded(), half)])).toBe("25 | 49");
});

test("naming a trait again merges the options, keeps its place and applies it once", () => {
  const Eagle = Hawk.with(Armored({ takes: 50 }), Flying({ heal: 2 }), Vengeful({ damage: 3 }));
  expect(traitsOf(Eagle).map(({ trait, options }) => [trait.name, options])).toEqual([
    ["Flying", { damage: 1, heal: 2 }],
    ["Piercing", {}],
    ["Armored", { takes: 50 }],
    ["Vengeful", { damage: 3 }],
  ]);
  expect(after("Cat", [Eagle])).toBe("22 | 22");
  expect(after("Cat", [Hawk])).toBe("24 | 21");
  expect(traitsOf(Cat.with(Frenzied({ below: 20 })))[0].description).toBe("deals 150% while its HP is below 20");
});

test("a user's trait and move work as the built-in ones do", () => {
  const Burrowing = defineTrait({
    name: "Burrowing",
    defaults: { heal: 2 },
    apply: (Base, options) =>
      class extends Base {
        dig() {
          this.heal(options(this).heal);
        }
      },
  });
  const digIn = defineSpecialMove({ name: "digIn", family: Burrowing, needs: 2, act: (member) => member.dig() });
  const registry = base.clone().use({ name: "moles", specialMoves: [digIn] });
  const moles = [Burrowing(), Burrowing({ heal: 5 })].map((trait) => ({ animal: beast("Mole", 20, 0, trait), hp: 1 }));
  expect(after(moles, "Post", { registry })).toBe("3 6 | 50");
});

test.each([
  [
    "an option out of range",
    () => Armored({ takes: 101 }),
    `Armored's option "takes" must be a whole number from 0 to 100`,
  ],
  ["a fractional option", () => Vengeful({ damage: 0.5 }), "but is 0.5"],
  ["a misspelt option", () => Armored({ take: 5 }), `Did you mean "takes"?`],
  ["a missing option", () => Animal.with(Armored()), "but is undefined"],
  ["a trait that was not called", () => Animal.with(Flying), "Call it: Flying()"],
  [
    "a mixin that ignores its base",
    () => Animal.with(defineTrait({ name: "Odd", apply: () => Dog })()),
    "must return a class that extends Base",
  ],
  ["a move that needs nine", () => defineSpecialMove({ name: "m", family: Flying, needs: 9, act() {} }), "from 1 to 8"],
])("%s is refused", (_, task, message) => expect(refusal(task).message).toContain(message));

test.each([{ defaults: { heal: 2 } }, {}])("a trait defined with %j refuses an option that it lacks", (definition) => {
  const Resting = defineTrait({ name: "Resting", ...definition });
  expect(refusal(() => Resting({ hael: 3 })).message).toContain('unknown key "hael"');
});
