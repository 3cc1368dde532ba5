import { checkKeys } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { AuraOptions } from "../../plugin-api/aura.ts";
import type { Changes } from "../../plugin-api/changes.ts";
import { findTrait } from "../../plugin-api/parse-trait.ts";
import { REACTION_NAMES } from "../../plugin-api/reactions.ts";
import type { Species } from "../../plugin-api/species.ts";
import { definitionOf, hold, type Family, type HeldTrait, type Trait, type TraitUse } from "../../plugin-api/trait.ts";
import type { Unit } from "../../plugin-api/unit.ts";

/** A reaction that a trait declares, and where that trait keeps its counts. */
export interface Declared {
  readonly run: (unit: Unit, counts: number[], first: unknown, second: unknown) => unknown;
  readonly slot: number;
}

/** All of an animal that needs no class: its species, its traits, and the reactions and auras that those declare. */
export class Kit {
  readonly species: Species;
  readonly traits: readonly HeldTrait[];
  readonly auras: readonly Required<AuraOptions>[];
  /** By the reaction's number. */
  readonly reactions: readonly (readonly Declared[] | undefined)[];
  /** One bit for each of those. */
  readonly reactionBits: number;

  constructor(species: Species, traits: readonly HeldTrait[]) {
    this.species = species;
    this.traits = traits;
    this.auras = traits.flatMap(({ trait, options }) => definitionOf(trait).auras?.(options) ?? []);
    const tables = traits.map(({ trait, options }) => definitionOf(trait).reactions?.(options) ?? {});
    this.reactions = REACTION_NAMES.map((name) => {
      const declared = (tables as Partial<Record<string, Declared["run"]>>[]).flatMap(({ [name]: run }, slot) =>
        run ? [{ run, slot }] : [],
      );
      return declared.length > 0 ? declared : undefined;
    });
    this.reactionBits = bitsOf(this.reactions);
  }

  holds(trait: Family): boolean {
    return this.traits.some((held) => held.trait === trait);
  }
}

/** One bit for each item that is there. */
export function bitsOf(list: readonly unknown[]): number {
  return list.reduce<number>((bits, item, at) => (item ? bits | (1 << at) : bits), 0);
}

/** Some traits, with the changes of a slot or a patch. `known` are those that it may add. */
export function withChanges(
  traits: readonly HeldTrait[],
  changes: Changes["traits"] = {},
  known: readonly Family[],
): readonly HeldTrait[] {
  return Object.entries(changes).reduce((all, [name, options]) => {
    const use = useOf(all, name, options, known);
    const at = all.findIndex(({ trait }) => trait === use.trait);
    return at < 0 ? [...all, hold(use, undefined)] : all.with(at, hold(use, all[at]));
  }, traits);
}

export function useOf(holds: readonly HeldTrait[], name: string, options: object, known: readonly Family[]): TraitUse {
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
