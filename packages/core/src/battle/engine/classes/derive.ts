// Subclasses made from changes.
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import type { Changes, SpeciesChanges } from "../../plugin-api/changes.ts";
import { applyTrait, emptySubclass, traitsOf, type Family } from "../../plugin-api/trait.ts";
import { breedOf } from "./breed.ts";
import { usesOf } from "./trait-changes.ts";

/** The class that a patch puts in the registry. `known` are the traits that it may add. */
export function patchedClass(Class: AnimalClass, changes: SpeciesChanges, known: readonly Family[]): AnimalClass {
  const { traits, ...numbers } = changes;
  const Patched = subclass(Class, traits, known);
  return Object.defineProperty(Patched, "species", {
    value: Object.freeze({ ...breedOf(Class).species, ...numbers }),
    writable: true,
  });
}

/** The class of one animal whose traits differ. Its `constructor` is still its species' class. */
export function equippedClass(Class: AnimalClass, traits: Changes["traits"], known: readonly Family[]): AnimalClass {
  const Equipped = subclass(Class, traits, known);
  Object.defineProperty(Equipped.prototype, "constructor", { value: Class });
  return Object.defineProperty(Equipped, "species", { value: breedOf(Class).species, writable: true });
}

function subclass(Class: AnimalClass, traits: Changes["traits"] = {}, known: readonly Family[]): AnimalClass {
  let Base: abstract new () => Animal = Class;
  for (const [name, options] of Object.entries(traits))
    Base = usesOf(traitsOf(Base), name, options, known).reduce(applyTrait, Base);
  return Object.defineProperty(emptySubclass(Base), "name", { value: Class.name }) as unknown as AnimalClass;
}
