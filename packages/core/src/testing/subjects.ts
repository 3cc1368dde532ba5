import { breedOf } from "../battle/engine/classes/breed.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import type { Entry } from "../catalog.ts";
import type { Plugin } from "../plugin.ts";
import type { Registry } from "../registry.ts";

/** The animals that may stand in a line-up. */
export function fieldable(registry: Registry): Entry<AnimalClass>[] {
  return registry.animals.filter(({ Class }) => !Class.species.summonOnly);
}

/** The animals and items that a plugin brings or bears on, by a patch, a special move or a rule. Some may be summon-only. */
export function cardsToTry(plugins: readonly Plugin[], registry: Registry): Entry<AnimalClass>[] {
  const own = plugins.flatMap(({ animals = [], items = [], replaces = [] }) => [...animals, ...items, ...replaces]);
  const families = plugins.flatMap(({ specialMoves = [] }) => specialMoves.map(({ family }) => family));
  const patched = plugins.flatMap(({ patch = {} }) => Object.keys(patch).map((name) => registry.card(name)));
  // Rules and bots bear on every animal, and any animal might summon one that is patched.
  const bearsOnAll =
    plugins.some(({ rules = {}, bot }) => Object.keys(rules).length > 0 || bot) ||
    patched.some(({ Class }) => Class.species.summonOnly);
  // A patch leaves a subclass of the same name in its animal's place.
  const isOwn = (Class: AnimalClass): boolean =>
    own.some(
      (Own) =>
        Own === Class ||
        ("species" in Own && Class.prototype instanceof Own && Class.species.name === Own.species.name),
    );
  return [...registry.animals, ...registry.items].filter(
    (entry) =>
      bearsOnAll ||
      isOwn(entry.Class) ||
      patched.includes(entry) ||
      families.some((family) => breedOf(entry.Class).families.includes(family)),
  );
}
