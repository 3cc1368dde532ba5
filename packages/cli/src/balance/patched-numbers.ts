import { speciesOf, traitsOf, type AnimalClass, type Patch, type SpeciesChanges } from "@war/core";
import type { Contents } from "../registry.ts";

/** The numbers that the `--patch` files set, as one patch. Options that the lab cannot turn are left out. */
export function patchedNumbers({ registry, patches }: Pick<Contents, "registry" | "patches">): Patch {
  const entries = patches.flatMap((patch) => Object.entries(patch));
  return Object.fromEntries(
    [...registry.animals, ...registry.items].flatMap(({ name, Class }) => {
      const own = entries.flatMap(([animal, changes]) => (registry.card(animal).name === name ? [changes] : []));
      return own.length > 0 ? [[name, numbersSet(Class, own)]] : [];
    }),
  );
}

/** The values are those of the patched class, where the last patch has won. */
function numbersSet(Class: AnimalClass, all: readonly SpeciesChanges[]): SpeciesChanges {
  const stats = (["maxHp", "damage", "cost"] as const)
    .filter((key) => all.some((changes) => key in changes))
    .map((key) => [key, speciesOf(Class)[key]] as const);
  const given = all.flatMap(({ traits = {} }) => Object.entries(traits));
  const traits = traitsOf(Class).flatMap(({ trait, options }) => {
    const keys = Object.keys(trait.ranges).filter((key) =>
      given.some(([name, set]) => name.toLowerCase() === trait.name.toLowerCase() && key in set),
    );
    return keys.length > 0 ? [[trait.name, Object.fromEntries(keys.map((key) => [key, options[key]]))] as const] : [];
  });
  return { ...Object.fromEntries(stats), traits: Object.fromEntries(traits) };
}
