import type { Catalog } from "../../../catalog.ts";
import { isRecord, whole } from "../../../checks.ts";
import { WarError, within } from "../../../errors.ts";
import { nameKey, singularsOf } from "../../../names.ts";
import type { Plugin } from "../../../plugin.ts";
import type { AnimalClass } from "../../plugin-api/animal.ts";
import { checkChanges, readTraits, type Changes } from "../../plugin-api/changes.ts";
import type { Rules } from "../../plugin-api/rules.ts";
import { withMovesOf, type SpecialMove } from "../../plugin-api/special-move.ts";
import { findTrait } from "../../plugin-api/parse-trait.ts";
import type { Profile } from "../../plugin-api/profile.ts";
import { definitionOf, type Family } from "../../plugin-api/trait.ts";
import { breedOf, type Breed } from "../classes/breed.ts";
import { equippedClass } from "../classes/derive.ts";

/** An animal as it enters a battle. */
export interface Entrant {
  readonly breed: Breed;
  readonly name: string;
  /** Whether that name would find another class in the registry. */
  readonly isImpostor: boolean;
  /** Whether its class has an entry. If not, the registry does not know of its traits. */
  readonly isRegistered: boolean;
  readonly maxHp: number;
  readonly damage: number;
  readonly hp: number;
  /** How it differs from its species, if it does. */
  readonly changes: Changes | undefined;
  /** The same with no changes and no wound, if it may have any. */
  readonly plain: Entrant | undefined;
}

/** What a registry holds for Animal War. */
export interface Contents {
  readonly animals: Catalog<AnimalClass>;
  readonly listedMoves: readonly SpecialMove[];
  readonly traits: readonly Family[];
  readonly rules: Rules;
  readonly plugins: readonly Plugin[];
}

/** A breed with some traits added, and a copy of those that nobody else holds. */
interface Equipped {
  readonly breed: Breed;
  readonly traits?: Changes["traits"];
}

export const ENTRANT_KEYS: readonly string[] = ["hp", "maxHp", "damage", "traits"];
export const SUMMON_KEYS: readonly string[] = [...ENTRANT_KEYS, "without"];
const MAX_EQUIPPED_CLASSES = 256;

/**
 * A registry's contents at one moment. A game keeps those it began with, so later changes to the registry do not reach
 * it or its forks. Since nothing here changes, each look-up is remembered.
 */
export class Ruleset {
  /** The special moves that plugins list, and those with the ones that traits bring. */
  readonly listedMoves: readonly SpecialMove[];
  readonly moves: readonly SpecialMove[];
  readonly rules: Rules;
  readonly plugins: readonly Plugin[];
  /** Those that slots and patches may add. */
  readonly traits: readonly Family[];
  readonly #animals: Catalog<AnimalClass>;
  readonly #byId: (Entrant | undefined)[] = [];
  readonly #byName = new Map<string, Entrant>();
  readonly #summonedByName = new Map<string, Entrant>();
  readonly #traitsByName = new Map<string, Family>();
  #roster: ReadonlyMap<string, Profile> | undefined;
  readonly #summoned = new WeakMap<AnimalClass, Entrant>();
  readonly #equipped = new WeakMap<Breed, Map<string, Equipped>>();

  constructor({ animals, listedMoves, traits, rules, plugins }: Contents) {
    this.#animals = animals;
    this.traits = traits;
    this.listedMoves = listedMoves;
    // A copy, since a frozen list is slower to read.
    this.moves = [...withMovesOf(listedMoves, traits, plugins)];
    this.rules = rules;
    this.plugins = plugins;
    for (const { name, Class } of animals.list())
      within(name, () => breedOf(Class).families.map((trait) => this.checkFits(trait)));
  }

  get roster(): ReadonlyMap<string, Profile> {
    return (this.#roster ??= new Map(this.entrants.map(({ name, breed }) => [name, breed.kit])));
  }

  /** The trait with this name, to give to an animal. */
  trait(name: string): Family {
    let trait = this.#traitsByName.get(name);
    if (!trait) this.#traitsByName.set(name, (trait = this.checkFits(findTrait(name, this.traits))));
    return trait;
  }

  /** Refuses a trait that would do nothing under these rules, or that lends or gives one. */
  checkFits(trait: Family): Family {
    const reached = new Set([trait]);
    for (const each of reached) {
      const { refuses, item, gives = [] } = definitionOf(each);
      const problem = refuses?.(this.rules);
      if (problem) throw new WarError("invalid-trait", problem);
      for (const lent of item?.lends ?? []) reached.add(lent.trait);
      for (const name of gives)
        for (const given of this.traits) if (nameKey(given.name) === nameKey(name)) reached.add(given);
    }
    return trait;
  }

  /** Every registered animal. */
  get entrants(): Entrant[] {
    return this.#animals.list().map(({ id }) => this.find(id));
  }

  /** The animal with this ID or name. */
  find(reference: number | string): Entrant {
    const known = typeof reference === "number" ? this.#byId[reference] : this.#byName.get(reference);
    if (known) return known;
    const { id, name, Class } = this.#animals.get(reference);
    const entrant = plainEntrant(breedOf(Class), name);
    // Other spellings are not kept, since there is no end to them.
    this.#byName.set(name, (this.#byId[id] = entrant));
    return entrant;
  }

  /** What a class in a line-up stands for: itself, with any patches. It need not be registered. */
  fielded(Class: AnimalClass): Entrant {
    const breed = breedOf(Class);
    const { name } = breed.species;
    const id = this.#animals.heldBy(Class, name);
    if (id !== undefined) return this.find(id);
    return { ...plainEntrant(breed, name), isImpostor: this.#animals.find(name) !== undefined, isRegistered: false };
  }

  /** The same for a summon, except that a class which was replaced gives way to its replacement. */
  summoned(Class: AnimalClass): Entrant {
    let entrant = this.#summoned.get(Class);
    if (!entrant) {
      const id = this.#animals.lostBy(Class);
      this.#summoned.set(Class, (entrant = id === undefined ? this.fielded(Class) : this.find(id)));
    }
    return entrant;
  }

  /** What a name in a summon stands for. A card may well put it in the plural. */
  summonedByName(name: string): Entrant {
    let entrant = this.#summonedByName.get(name);
    if (!entrant) {
      const entry = singularsOf(name)
        .map((each) => this.#animals.find(each))
        .find(Boolean);
      this.#summonedByName.set(name, (entrant = this.find(entry?.id ?? name)));
    }
    return entrant;
  }

  /** An entrant with `{ hp, …changes }`, which are checked. Every battle of a real game comes here for each animal. */
  changed(entrant: Entrant, given: unknown, keys: readonly string[]): Entrant {
    const code = "invalid-argument";
    checkChanges(given, keys);
    const { breed, traits } =
      given.traits === undefined ? { breed: entrant.breed } : this.#equip(entrant.breed, given.traits);
    const changes: { -readonly [Key in keyof Changes]: Changes[Key] } = {};
    if (given.maxHp !== undefined) changes.maxHp = whole(code, "maxHp", given.maxHp, 1);
    if (given.damage !== undefined) changes.damage = whole(code, "damage", given.damage, 0);
    if (traits) changes.traits = traits;
    const { maxHp = entrant.maxHp, damage = entrant.damage } = changes;
    return {
      breed,
      name: entrant.name,
      isImpostor: entrant.isImpostor,
      isRegistered: entrant.isRegistered,
      maxHp,
      damage,
      hp: given.hp === undefined ? maxHp : whole(code, "hp", given.hp, 1, maxHp),
      changes: (changes.maxHp ?? changes.damage ?? traits) === undefined ? undefined : changes,
      plain: entrant.plain ?? entrant,
    };
  }

  /** Checking traits and making their class costs several battles, so the same traits give the same one. */
  #equip(breed: Breed, given: unknown): Equipped {
    let known = this.#equipped.get(breed);
    if (!known || known.size >= MAX_EQUIPPED_CLASSES) this.#equipped.set(breed, (known = new Map<string, Equipped>()));
    const key = quickKey(given) ?? JSON.stringify([readTraits(given)]);
    let equipped = known.get(key);
    if (!equipped) {
      const traits = readTraits(given);
      equipped = traits ? { breed: breedOf(equippedClass(breed.Class, traits, this.traits)), traits } : { breed };
      for (const trait of equipped.breed.families) this.checkFits(trait);
      known.set(key, equipped);
    }
    return equipped;
  }
}

/** Tells apart traits whose options are all numbers, as items' and levels' are, without checking or copying them. */
export function quickKey(traits: unknown): string | undefined {
  if (!isRecord(traits)) return undefined;
  let key = "";
  for (const name in traits) {
    const options = traits[name];
    if (!isRecord(options)) return undefined;
    key += `\n${name}`;
    for (const option in options) {
      const value = options[option];
      if (typeof value !== "number") return undefined;
      key += `\t${option}=${value}`;
    }
  }
  return key;
}

function plainEntrant(breed: Breed, name: string): Entrant {
  const { maxHp, damage } = breed.species;
  return {
    breed,
    name,
    isImpostor: false,
    isRegistered: true,
    maxHp,
    damage,
    hp: maxHp,
    changes: undefined,
    plain: undefined,
  };
}
