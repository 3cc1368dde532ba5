import { speciesOf, traitsOf, type Registry } from "@war/core";
import { hash } from "../math/hash.ts";
import { customLayers, stockMoves } from "./own-code.ts";
import { STOCK_TURNS } from "./stock.ts";

/**
 * A hash of what decides a registry's battles: rules, numbers, traits, and the source of whatever is not stock. Stock code is
 * left to the rules version, so that shards from two releases with the same rules still merge.
 */
export function fingerprint(registry: Registry): string {
  const cards = [...registry.animals, ...registry.items].map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam, cost, tags, tier } = speciesOf(Class);
    const traits = traitsOf(Class).map(({ trait, options, description }) => [
      trait.name,
      trait.inborn ? description : options,
    ]);
    const sources = customLayers(Class).map(({ source }) => source);
    // A tier is there only if it is set, so that stored shards of games with none still merge.
    return [name, maxHp, damage, maxPerTeam, cost, tags, traits, sources, ...(tier ? [tier] : [])];
  });
  const moves = registry.specialMoves.map((move) =>
    stockMoves(registry).includes(move)
      ? move.name
      : [move.name, move.family.name, move.needs, move.when?.toString(), move.act.toString()],
  );
  const { shop, ...ofBattles } = registry.rules;
  const rules = Object.entries(ofBattles).map(([rule, value]) => `${rule}: ${STOCK_TURNS.get(value) ?? String(value)}`);
  // Whitespace is dropped, so that a checkout with other line ends agrees.
  return hash(JSON.stringify([cards, moves, rules.sort()]).replace(/\s|\\[rnt]/g, ""));
}

/** A hash of a registry's names and numbers, which does not depend on how its plugins were compiled. */
export function numbersOf({ animals, items, rules }: Registry): string {
  const numbers = [...animals, ...items].map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam, cost, summonOnly, tier } = speciesOf(Class);
    const traits = traitsOf(Class).map(({ trait, options, description }) => [
      trait.inborn ? description : trait.name,
      Object.values(options).filter(Number.isFinite),
    ]);
    return [name, maxHp, damage, maxPerTeam, cost, summonOnly, traits, ...(tier ? [tier] : [])];
  });
  return hash(JSON.stringify([numbers, rules]));
}
