import { Armored } from "@war/animals";
import { expect, test } from "vitest";
import { after, base, game, refusal } from "../../../../../test/battle.ts";
import { Animal, defineAnimal, defineTrait } from "../../index.ts";

const Shiny = defineTrait({ name: "Shiny" });
const Newt = defineAnimal({ name: "Newt", maxHp: 9, damage: 2 });
const Carp = defineAnimal({ name: "Carp", maxHp: 9, damage: 2 }, Shiny());
const Crab = defineAnimal({ name: "Crab", maxHp: 9, damage: 2 }, Shiny(), Armored({ takes: 50 }));
const registry = base.clone().use({ name: "pond", animals: [Newt, Carp, Crab], traits: [Shiny] });

const fielded = (slot, options) => game([slot], "Post", { registry, ...options }).teams[0].at(0);
const kindsOf = (animal) =>
  [Animal, Newt, Carp, Crab, Shiny, Armored].filter((kind) => animal instanceof kind).map(({ name }) => name);

test.each([
  ["Newt", ["Animal", "Newt"]],
  ["Carp", ["Animal", "Carp", "Shiny"]],
  ["Crab", ["Animal", "Crab", "Shiny", "Armored"]],
])("a %s is an instance of %j alone, also when patched or changed by its slot", (name, kinds) => {
  const patched = registry.clone().patch({ [name]: { maxHp: 20 } });
  expect(kindsOf(fielded(name))).toEqual(kinds);
  expect(kindsOf(fielded(name, { registry: patched }))).toEqual(kinds);
  expect(kindsOf(fielded({ animal: name, damage: 7 }))).toEqual(kinds);
});

test("a marker trait from a slot marks that animal alone", () => {
  const { teams } = game([{ animal: "Newt", traits: { Shiny: {} } }, "Newt"], "Post", { registry });
  expect(teams[0].living().map(kindsOf)).toEqual([
    ["Animal", "Newt", "Shiny"],
    ["Animal", "Newt"],
  ]);
});

test.each([Newt, Carp, Crab].map((Class) => [Class.name, Class]))("a %s's constructor is its class", (name, Class) => {
  expect(fielded(name).constructor).toBe(Class);
  const patched = registry.clone().patch({ [name]: { maxHp: 20 } });
  expect(fielded(name, { registry: patched }).constructor).toBe(patched.animal(name).Class);
});

test("nothing else is an instance", () => {
  expect([null, undefined, 7, {}, Newt].flatMap(kindsOf)).toEqual([]);
  expect(kindsOf(fielded("Dog"))).toEqual(["Animal"]);
});

test("a subclass's methods run, and its animals are instances of both", () => {
  class Eft extends Newt {
    attackDamage() {
      return 7;
    }
  }
  expect(after([Eft], "Post")).toBe("9 | 43");
  expect([fielded(Eft) instanceof Newt, fielded(Eft) instanceof Eft, fielded(Newt) instanceof Eft]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a malformed species is refused at once", () => {
  expect(refusal(() => defineAnimal({ name: "Newt", maxHp: 0, damage: 1 })).code).toBe("invalid-species");
});
