// Subclasses made from changes.
import { checkKeys } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import type { Changes, SpeciesChanges } from "../../plugin-api/changes.ts";
import { findTrait } from "../../plugin-api/parse-trait.ts";
import { applyTrait, traitsOf, type Family, type Trait, type TraitUse } from "../../plugin-api/trait.ts";
import { breedOf } from "./breed.ts";
import { emptySubclass } from "./data-class.ts";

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
  for (const [name, options] of Object.entries(traits)) Base = applyTrait(Base, useOf(Base, name, options, known));
  return Object.defineProperty(emptySubclass(Base), "name", { value: Class.name }) as unknown as AnimalClass;
}

function useOf(Base: abstract new () => Animal, name: string, options: object, known: readonly Family[]): TraitUse {
  const holds = traitsOf(Base);
  const trait = findTrait(name, [...holds.map((each) => each.trait), ...known]);
  const held = holds.find((each) => each.trait === trait);
  const current: Record<string, unknown> = { ...trait.defaults, ...held?.options };
  const names = Object.keys({ ...trait.ranges, ...current });
  // Even a trait that declares no options has shown them all, once it is held.
  if (held) checkKeys("invalid-trait", trait.name, options, names);
  for (const [option, value] of Object.entries(options)) {
    const type = typeof (current[option] ?? value);
    if (typeof value !== type)
      throw new WarError(
        "invalid-trait",
        `${trait.name}'s option "${option}" must be a ${type}, but is ${show(value)}.`,
      );
  }
  return (trait as Trait)(options);
}
