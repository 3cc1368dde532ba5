// How the engine gets from an animal to its state. Animal imports the engine, so the engine cannot import Animal.
// Instead Animal introduces itself here as it is defined, which is before any animal or subclass can exist.
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import type { Profile } from "../../plugin-api/profile.ts";
import type { Unit } from "../../plugin-api/unit.ts";
import type { Fighter } from "../board/fighter.ts";
import type { Kit } from "./kit.ts";

/** The engine's side of an animal. Anything that is not an animal is refused. */
export let fighterOf: (animal: Animal) => Fighter;

/** Where every animal class's chain of prototypes ends, and where the default methods are. */
export let animalPrototype: Animal | undefined;

/** Whether an object is an animal, and not only the prototype of some. */
let isAnimal: (value: object) => boolean;

export function linkAnimal(prototype: Animal, test: typeof isAnimal, readFighter: typeof fighterOf): void {
  isAnimal = test;
  animalPrototype = prototype;
  fighterOf = readFighter;
}

export function isAnimalClass(value: unknown): value is AnimalClass {
  return (
    typeof value === "function" && Object.prototype.isPrototypeOf.call(animalPrototype ?? {}, value.prototype as object)
  );
}

/** The base of a unit that is no animal, and so carries what `profileOf` and `lastDamageOf` read. */
export abstract class Kitted {
  /** Its species and its traits. */
  abstract readonly kit: Profile;
  /** Once it is dead, the damage that it had. */
  abstract readonly damageAtFall: number;
}

export function stateOf(unit: Unit): Kitted & { readonly kit: Kit } {
  return (unit instanceof Kitted ? unit : fighterOf(unit as Animal)) as ReturnType<typeof stateOf>;
}

export function isUnit(value: unknown): value is Unit {
  return value instanceof Kitted || (typeof value === "object" && value !== null && isAnimal(value));
}
