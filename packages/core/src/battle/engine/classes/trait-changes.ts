// The `traits` of a slot or a patch, applied to those that an animal holds.
import { checkKeys } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Changes } from "../../plugin-api/changes.ts";
import { findTrait } from "../../plugin-api/parse-trait.ts";
import { definitionOf, hold, type Family, type HeldTrait, type Trait, type TraitUse } from "../../plugin-api/trait.ts";

/** `known` are the traits that the changes may add. */
export function withChanges(
  traits: readonly HeldTrait[],
  changes: Changes["traits"] = {},
  known: readonly Family[],
): readonly HeldTrait[] {
  let all = traits;
  for (const [name, options] of Object.entries(changes)) {
    for (const use of usesOf(all, name, options, known)) {
      const at = all.findIndex(({ trait }) => trait === use.trait);
      all = at < 0 ? [...all, hold(use, undefined)] : all.with(at, hold(use, all[at]));
    }
  }
  return all;
}

/** One trait of the changes, and if it is an item, those that it lends. */
export function usesOf(
  holds: readonly HeldTrait[],
  name: string,
  options: object,
  known: readonly Family[],
): TraitUse[] {
  const use = useOf(holds, name, options, known);
  const { item } = definitionOf(use.trait);
  if (!item) return [use];
  const other = holds.find(({ trait }) => trait.item && trait !== use.trait);
  if (other)
    throw new WarError(
      "invalid-trait",
      `An animal holds one item, so not both ${other.trait.name} and ${use.trait.name}.`,
    );
  const lent = item.lends.filter((each) => !holds.some(({ trait }) => trait === each.trait));
  return [use, ...lent.map((each) => ({ ...each, lentBy: use.trait }))];
}

function useOf(holds: readonly HeldTrait[], name: string, options: object, known: readonly Family[]): TraitUse {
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
