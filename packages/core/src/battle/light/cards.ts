import { rulesetOf, type Registry } from "../../registry.ts";
import { Kit } from "../engine/classes/kit.ts";
import { withChanges } from "../engine/classes/trait-changes.ts";
import { quickKey, type Entrant, type Ruleset } from "../engine/setup/ruleset.ts";
import type { AnimalClass } from "../plugin-api/animal.ts";
import type { Patch, SpeciesChanges, UnitChanges } from "../plugin-api/changes.ts";
import type { Profile } from "../plugin-api/profile.ts";
import type { Rules } from "../plugin-api/rules.ts";
import { MAX_TEAM_SIZE } from "../plugin-api/team.ts";
import { definitionOf, type Family } from "../plugin-api/trait.ts";

/** An animal as it enters the light board. */
export interface Card {
  /** The name it is registered under. */
  readonly name: string;
  /** The HP that it starts with. */
  readonly hp: number;
  /** Its max HP. */
  readonly maxHp: number;
  /** Its damage. */
  readonly damage: number;
}

export interface KittedCard extends Card {
  readonly kit: Kit;
  readonly maxPerTeam: number;
}

/** Slots' traits come in few combinations. This only keeps a search over their numbers from filling the memory. */
const MOST_VARIANTS = 256;

/** A game's animals for the light board. It makes no classes, so a patch or a slot with other numbers costs very little. */
export class Cards {
  /** The rules in force. */
  readonly rules: Rules;
  readonly #ruleset: Ruleset;
  readonly #registry: Registry;
  readonly #hasCode: (Class: AnimalClass) => boolean;
  #base: { readonly cards: Cards; readonly patch: ReadonlyMap<string, SpeciesChanges> } | undefined;
  #roster: ReadonlyMap<string, Profile> | undefined;
  /** `null` is for an animal that only the class engine can play. */
  readonly #byName = new Map<string, KittedCard | null>();
  readonly #variants = new WeakMap<Kit, Map<string, Kit | null>>();

  /** @param hasCode - Whether a class has methods, fields or a constructor, which the light board would not run. */
  constructor(registry: Registry, hasCode: (Class: AnimalClass) => boolean) {
    this.#ruleset = rulesetOf(registry);
    this.rules = registry.rules;
    this.#registry = registry;
    this.#hasCode = hasCode;
  }

  /** The same with a patch, which must be one that the registry would take. */
  under(patch: Patch): Cards {
    // Everything that names an item must find the patched one, which takes a registry.
    if (this.#base || Object.keys(patch).some((key) => this.#registry.findAnimal(key) === undefined))
      return new Cards(this.#patchedRegistry().patch(patch), this.#hasCode);
    const patched = new Cards(this.#registry, this.#hasCode);
    const byName = Object.entries(patch).map(([key, changes]) => [this.#ruleset.find(key).name, changes] as const);
    patched.#base = { cards: this, patch: new Map(byName) };
    return patched;
  }

  /**
   * An animal, with any changes of its slot. These are not checked.
   *
   * @returns `undefined` if it has code, and so needs the class engine.
   * @throws {@link WarError} `unknown-animal`, or `invalid-trait` for a trait that the game lacks.
   */
  get(name: string, changes?: UnitChanges): Card | undefined {
    let card = this.#byName.get(name);
    if (card === undefined) this.#byName.set(name, (card = this.#make(this.#ruleset.summonedByName(name))));
    if (card === null || changes === undefined) return card ?? undefined;
    const { maxHp = card.maxHp, damage = card.damage, hp = maxHp, traits } = changes;
    const kit = traits === undefined ? card.kit : this.#variant(card.kit, traits);
    return kit === null ? undefined : cardOf(card.name, kit, hp, maxHp, damage);
  }

  /** The trait with this name, if the light board can give it to a unit. */
  trait(name: string): Family | undefined {
    const trait = this.#ruleset.trait(name);
    return this.#takes([{ trait }, ...(definitionOf(trait).item?.lends ?? [])]) ? trait : undefined;
  }

  /** See {@link Team.roster}. */
  get roster(): ReadonlyMap<string, Profile> {
    return (this.#roster ??= this.#base ? rulesetOf(this.#patchedRegistry()).roster : this.#ruleset.roster);
  }

  #patchedRegistry(): Registry {
    return this.#registry.clone().patch(Object.fromEntries(this.#base?.patch ?? []));
  }

  #make({ name, breed: { Class, kit } }: Entrant): KittedCard | null {
    if (!this.#base) return this.#hasCode(Class) ? null : this.#plain(name, kit);
    const card = this.#base.cards.get(name) as KittedCard | undefined;
    const changes = this.#base.patch.get(name);
    if (!card || !changes) return card ?? null;
    const { traits, ...numbers } = changes;
    const species = { ...card.kit.species, ...numbers };
    return this.#plain(name, new Kit(species, withChanges(card.kit.traits, traits, this.#ruleset.traits)));
  }

  #plain(name: string, kit: Kit): KittedCard | null {
    const { maxHp, damage } = kit.species;
    return this.#takes(kit.traits) ? cardOf(name, kit, maxHp, maxHp, damage) : null;
  }

  #variant(kit: Kit, changes: UnitChanges["traits"]): Kit | null {
    let known = this.#variants.get(kit);
    if (!known || known.size >= MOST_VARIANTS) this.#variants.set(kit, (known = new Map<string, Kit | null>()));
    const key = quickKey(changes) ?? JSON.stringify(changes);
    let variant = known.get(key);
    if (variant === undefined) {
      const traits = withChanges(kit.traits, changes, this.#ruleset.traits);
      known.set(key, (variant = this.#takes(traits) ? new Kit(kit.species, traits) : null));
    }
    return variant;
  }

  /** A trait with no code at all only marks its animals, unless a special move is for those. */
  #takes(traits: readonly { readonly trait: Family }[]): boolean {
    return traits.every(({ trait }) => {
      const { apply, reactions, auras, refuses, light = !(reactions ?? auras) } = definitionOf(trait);
      return light && !apply && !refuses?.(this.rules) && !this.#ruleset.moves.some(({ family }) => family === trait);
    });
  }
}

function cardOf(name: string, kit: Kit, hp: number, maxHp: number, damage: number): KittedCard {
  return { name, hp, maxHp, damage, kit, maxPerTeam: kit.species.maxPerTeam ?? MAX_TEAM_SIZE };
}
