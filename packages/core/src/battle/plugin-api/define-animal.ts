import { dataBase, emptySubclass } from "../engine/classes/data-class.ts";
import { Animal, type AnimalClass } from "./animal.ts";
import { readSpecies, type Species } from "./species.ts";
import { applyTrait, type TraitUse } from "./trait.ts";

let Data: (abstract new () => Animal) | undefined;

/**
 * Makes the class of an animal that is only numbers and traits, as a row of a sheet is. Such animals play fastest, and a
 * game may have any number of them at no cost to a battle.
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
  const Class = emptySubclass(traits.reduce(applyTrait, (Data ??= dataBase(Animal))));
  Object.defineProperties(Class, { name: { value: "defineAnimal" }, species: { value: species, writable: true } });
  return Object.defineProperty(Class, "name", { value: readSpecies(Class).name }) as unknown as AnimalClass;
}
