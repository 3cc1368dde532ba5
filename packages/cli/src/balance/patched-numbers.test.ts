import { Animal, defineTrait, Registry } from "@war/core";
import { expect, test } from "vitest";
import { patchedNumbers } from "./patched-numbers.ts";

test("patches merge by animal, and only options with a range are kept", () => {
  const Loud = defineTrait({
    name: "Loud",
    defaults: { volume: 1, echoes: 1, cry: "moo" },
    ranges: { volume: { min: 0, max: 9 }, echoes: { min: 0, max: 9 } },
    describe: () => "is loud",
    apply: (Base) => class extends Base {},
  });
  class Yak extends Animal.with(Loud()) {
    static species = { name: "Yak", maxHp: 20, damage: 3 };
  }
  const registry = new Registry().use({ name: "herd", animals: [Yak], traits: [Loud] });
  const patches = [{ 100: { maxHp: 30, traits: { Loud: { volume: 4, cry: "baa" } } } }, { yak: { maxHp: 25 } }];
  for (const patch of patches) registry.patch(patch);
  expect(patchedNumbers({ registry, patches })).toEqual({ Yak: { maxHp: 25, traits: { Loud: { volume: 4 } } } });
});
