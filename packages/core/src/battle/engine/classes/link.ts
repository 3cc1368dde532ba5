// How the engine gets from an animal to its state. Animal imports the engine, so the engine cannot import Animal.
// Instead Animal introduces itself here as it is defined, which is before any animal or subclass can exist.
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import type { Fighter } from "../board/fighter.ts";

/** The engine's side of an animal. Anything that is not an animal is refused. */
export let fighterOf: (animal: Animal) => Fighter;

/** Where every animal class's chain of prototypes ends, and where the default methods are. */
export let animalPrototype: Animal | undefined;

export function linkAnimal(prototype: Animal, readFighter: typeof fighterOf): void {
  animalPrototype = prototype;
  fighterOf = readFighter;
}

export function isAnimalClass(value: unknown): value is AnimalClass {
  return (
    typeof value === "function" && Object.prototype.isPrototypeOf.call(animalPrototype ?? {}, value.prototype as object)
  );
}
