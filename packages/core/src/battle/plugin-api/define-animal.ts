import { Animal, type AnimalClass } from "./animal.ts";
import { readSpecies, type Species } from "./species.ts";
import { applyTrait, emptySubclass, type TraitUse } from "./trait.ts";

/**
 * Makes the class of an animal that is only numbers and traits, as a row of a sheet is.
 *
 * @throws {@link WarError} `invalid-species` for a malformed species, and `invalid-trait` as {@link Animal.with} does.
 *
 * @example
 * ```ts
 * import { defineAnimal, Registry } from "@war/core";
 * import { Armored } from "@war/animals";
 *
 * const Crab = defineAnimal({ name: "Crab", maxHp: 20, damage: 4 }, Armored({ takes: 40 }));
 * console.log(new Registry().register(Crab).animal("crab").id); // 100
 * ```
 */
export function defineAnimal(species: Species, ...traits: readonly TraitUse[]): AnimalClass {
  const Class = emptySubclass(traits.reduce(applyTrait, Animal));
  Object.defineProperties(Class, { name: { value: "defineAnimal" }, species: { value: species, writable: true } });
  return Object.defineProperty(Class, "name", { value: readSpecies(Class).name }) as unknown as AnimalClass;
}
