import { breedOf } from "../engine/classes/breed.ts";
import type { AnimalClass } from "./animal.ts";
import { defineAnimal } from "./define-animal.ts";
import type { Species } from "./species.ts";
import { definitionOf, traitFrom, traitsOf, type Family, type TraitUse } from "./trait.ts";

/**
 * Makes an item, for a plugin's `items`. Its ability and its traits become those of the animal that holds it, which a
 * line-up writes as `Ant+Honey`. An animal holds one item, and a new one replaces it.
 *
 * An item is kept as an animal's class is, so that patches and knobs reach it by its name in the same way.
 *
 * @throws {@link WarError} As {@link defineAnimal} does.
 *
 * @example
 * ```ts
 * import { Ability } from "@war/abilities";
 * import { defineItem, Registry } from "@war/core";
 *
 * const Meat = defineItem({ name: "Meat", tier: 2 }, Ability("It deals 4 more damage."));
 * console.log(new Registry().use({ name: "larder", items: [Meat] }).traits[0]?.item?.tier); // 2
 * ```
 */
export function defineItem(item: Omit<Species, "maxHp" | "damage">, ...traits: readonly TraitUse[]): AnimalClass {
  return defineAnimal({ ...item, maxHp: 1, damage: 0 }, ...traits);
}

const traits = new WeakMap<AnimalClass, Family>();

/** The trait by which an item is held. Its numbers are those of the item's ability. */
export function traitOfItem(Item: AnimalClass): Family {
  let trait = traits.get(Item);
  if (trait) return trait;
  const { species } = breedOf(Item);
  const ability = traitsOf(Item).find((held) => held.trait.inborn);
  const lends = traitsOf(Item).filter((held) => held !== ability);
  const own = ability ? { ...definitionOf(ability.trait), defaults: ability.options } : { describe: undefined };
  const describe = (options: Record<string, unknown>, level?: number): string =>
    [own.describe?.(options, level), ...lends.map(({ trait }) => trait.name)].filter(Boolean).join(" ");
  trait = traitFrom({ ...own, name: species.name, inborn: false, describe, item: { species, lends } });
  traits.set(Item, trait);
  return trait;
}
