import { WarError } from "../../../errors.ts";
import type { TraitAura } from "../../plugin-api/aura.ts";
import type { Changes } from "../../plugin-api/changes.ts";
import type { TraitHooks } from "../../plugin-api/hooks.ts";
import type { Profile } from "../../plugin-api/profile.ts";
import { REACTION_NAMES } from "../../plugin-api/reactions.ts";
import type { Species } from "../../plugin-api/species.ts";
import { definitionOf, type Family, type HeldTrait } from "../../plugin-api/trait.ts";
import type { Unit } from "../../plugin-api/unit.ts";
import { withChanges } from "./trait-changes.ts";

/** A reaction or a hook that a trait declares, and where that trait keeps its counts. */
export interface Declared {
  readonly run: (unit: Unit, counts: number[], first: unknown, second: unknown) => unknown;
  readonly trait: Family;
  readonly slot: number;
}

export type HookName = keyof TraitHooks;

const HOOKS = ["deals", "aims", "spreads", "takes", "blocks", "wounds"] as const;

/**
 * All of an animal that needs no class: its species, its traits, and what those declare. A kit never changes. An animal
 * that is given a trait, or loses one, goes over to another.
 */
export class Kit implements Profile {
  readonly species: Species;
  /** A trait keeps its slot, where its counts are, so one that was lost leaves a hole. */
  readonly slots: readonly (HeldTrait | undefined)[];
  readonly traits: readonly HeldTrait[];
  readonly level: number;
  readonly levelTraits: Changes["traits"];
  readonly item: string | undefined;
  readonly auras: readonly { readonly aura: TraitAura; readonly trait: Family }[];
  /** By the reaction's number. */
  readonly reactions: readonly (readonly Declared[] | undefined)[];
  /** One bit for each of those. */
  readonly reactionBits: number;
  /** `undefined` if it has none at all. */
  readonly hooks: Readonly<Record<HookName, readonly Declared[]>> | undefined;
  readonly #tables: readonly (Partial<Record<string, Declared["run"]>> | undefined)[];
  readonly #byName = new Map<string, HeldTrait | null>();
  readonly #given = new Map<Family, Kit>();
  readonly #taken = new Map<Family, Kit>();

  constructor(species: Species, slots: readonly (HeldTrait | undefined)[]) {
    this.species = species;
    this.slots = slots;
    const traits = (this.traits = slots.filter((held) => held !== undefined));
    const numbers = Object.entries(this.find("Level")?.options ?? {}).filter(([, value]) => typeof value === "number");
    const level = (this.level =
      ((numbers.find(([key]) => key === "level") ?? numbers[0])?.[1] as number | undefined) ?? 1);
    this.levelTraits = numbers[0] && { Level: Object.fromEntries(numbers) };
    this.item = traits.find(({ trait }) => trait.item)?.trait.name;
    this.auras = traits.flatMap(({ trait, options }) =>
      (definitionOf(trait).auras?.(options, level) ?? []).map((aura) => ({ aura, trait })),
    );

    this.#tables = slots.map((held) => held && (definitionOf(held.trait).reactions?.(held.options, level) as object));
    this.reactions = REACTION_NAMES.map((name) => {
      const all = [...this.declared(name), ...(name === "onDeath" ? this.declared("afterDeath") : [])];
      return all.length > 0 ? all : undefined;
    });
    this.reactionBits = bitsOf(this.reactions);
    const hooks = HOOKS.map((name) => [name, this.declared(name)] as const);
    this.hooks = hooks.some(([, { length }]) => length > 0)
      ? (Object.fromEntries(hooks) as unknown as Kit["hooks"])
      : undefined;
  }

  /** Whether any of its sentences, keywords or auras acts in a battle. */
  get fights(): boolean {
    return this.reactionBits !== 0 || this.hooks !== undefined || this.auras.length > 0;
  }

  declared(name: string): Declared[] {
    return this.#tables.flatMap((table, slot) =>
      table?.[name] ? [{ run: table[name], trait: (this.slots[slot] as HeldTrait).trait, slot }] : [],
    );
  }

  holds(trait: Family): boolean {
    return this.traits.some((held) => held.trait === trait);
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  find(name: string): HeldTrait | undefined {
    if (this.traits.length === 0) return undefined;
    let held = this.#byName.get(name);
    if (held === undefined) {
      held = this.traits.find(({ trait }) => trait.name.toLowerCase() === name.toLowerCase()) ?? null;
      this.#byName.set(name, held);
    }
    return held ?? undefined;
  }

  /** A keyword that it has already changes nothing. An item replaces its item, even one of the same kind. */
  with(trait: Family): Kit {
    if (!trait.item && this.has(trait.name)) return this;
    let kit = this.#given.get(trait);
    if (!kit) {
      const old = trait.item && this.traits.find((held) => held.trait.item);
      const { slots, traits } = old ? this.without(old.trait) : this;
      const added = withChanges(traits, { [trait.name]: {} }, [trait]).slice(traits.length);
      added.forEach(refuseMixin);
      const filled = slots.map((held) => held ?? added.shift());
      this.#given.set(trait, (kit = new Kit(this.species, [...filled, ...added])));
    }
    return kit;
  }

  /** The same without the trait of this name, if it has one. */
  lacking(name: string | undefined): Kit {
    const held = name === undefined ? undefined : this.find(name);
    return held ? this.without(held.trait) : this;
  }

  /** An item takes the traits that it lent with it. */
  without(trait: Family): Kit {
    let kit = this.#taken.get(trait);
    if (!kit) {
      const lost = this.traits.filter((held) => held.trait === trait || held.lentBy === trait);
      lost.forEach(refuseMixin);
      const slots = this.slots.map((held) => (held && lost.includes(held) ? undefined : held));
      this.#taken.set(trait, (kit = new Kit(this.species, slots)));
    }
    return kit;
  }
}

function refuseMixin({ trait }: HeldTrait): void {
  if (definitionOf(trait).apply)
    throw new WarError(
      "invalid-trait",
      `${trait.name} is a mixin, so it cannot be given or taken in a battle. Give it in the line-up.`,
    );
}

/** One bit for each item that is there. */
export function bitsOf(list: readonly unknown[]): number {
  return list.reduce<number>((bits, item, at) => (item ? bits | (1 << at) : bits), 0);
}

/** Empties the counts of each slot whose trait is new. */
export function clearCounts(counts: number[][], old: Kit, { slots }: Kit): void {
  for (let slot = 0; slot < slots.length; slot++) if (slots[slot] !== old.slots[slot]) counts[slot] = [];
}
