import type { Catalog } from "../../catalog.ts";
import type { AnimalClass } from "../plugin-api/animal.ts";
import type { SpecialMove } from "../plugin-api/special-move.ts";
import { breedOf, type Breed } from "./breed.ts";

/** A class, under the name that it plays by. */
export interface Kind {
  readonly breed: Breed;
  readonly name: string;
  /** Whether that name would find another class in the registry. */
  readonly isImpostor: boolean;
}

/**
 * What a registry holds for Animal War at one moment. A game keeps the one it began with, so later changes to the
 * registry do not reach it. Since nothing here changes, each look-up is remembered.
 */
export class Ruleset {
  readonly moves: readonly SpecialMove[];
  /** The names of the plugins. */
  readonly plugins: readonly string[];
  readonly #animals: Catalog<AnimalClass>;
  readonly #byReference = new Map<number | string, Kind>();
  readonly #summoned = new WeakMap<AnimalClass, Kind>();

  constructor(animals: Catalog<AnimalClass>, moves: readonly SpecialMove[], plugins: readonly string[]) {
    this.#animals = animals;
    this.moves = moves;
    this.plugins = plugins;
  }

  /** The animal with this ID or name. */
  find(reference: number | string): Kind {
    const known = this.#byReference.get(reference);
    if (known) return known;
    const { id, name, Class } = this.#animals.get(reference);
    const kind = { breed: breedOf(Class), name, isImpostor: false };
    // Other spellings are not kept, since there is no end to them.
    this.#byReference.set(id, kind).set(name, kind);
    return kind;
  }

  /** What a class in a line-up stands for. It need not be registered. */
  fielded(Class: AnimalClass): Kind {
    const breed = breedOf(Class);
    const { name } = breed.species;
    const id = this.#animals.heldBy(Class, name);
    return id === undefined ? { breed, name, isImpostor: this.#animals.find(name) !== undefined } : this.find(id);
  }

  /** The same for a summon, except that a class which was replaced gives way to its replacement. */
  summoned(Class: AnimalClass): Kind {
    let kind = this.#summoned.get(Class);
    if (!kind) {
      const id = this.#animals.lostBy(Class);
      this.#summoned.set(Class, (kind = id === undefined ? this.fielded(Class) : this.find(id)));
    }
    return kind;
  }
}
