import { Registry, speciesOf, traitsOf } from "@war/core";
import { hash } from "./hash.ts";
import { customLayers, stockMoves } from "./kernel/own-code.ts";

/**
 * A hash of what decides a registry's battles: rules, numbers, traits, and the source of whatever is not stock. Stock code is
 * left to the rules version, so that shards from two releases with the same rules still merge.
 */
export function fingerprint(registry: Registry): string {
  const animals = registry.animals.map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam } = speciesOf(Class);
    const traits = traitsOf(Class).map(({ trait, options }) => [trait.name, options]);
    return [name, maxHp, damage, maxPerTeam, traits, customLayers(Class).map(({ source }) => source)];
  });
  const moves = registry.specialMoves.map((move) =>
    stockMoves(registry).includes(move)
      ? move.name
      : [move.name, move.family.name, move.needs, move.when?.toString(), move.act.toString()],
  );
  // Whitespace is dropped, so that a checkout with other line ends agrees.
  return hash(JSON.stringify([animals, moves, ...ownRules(registry)]).replace(/\s|\\[rnt]/g, ""));
}

/** A hash of a registry's names and numbers, which does not depend on how its plugins were compiled. */
export function numbersOf({ animals, rules }: Registry): string {
  const numbers = animals.map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam, cost, summonOnly } = speciesOf(Class);
    const traits = traitsOf(Class).map(({ trait, options }) => [
      trait.name,
      Object.values(options).filter(Number.isFinite),
    ]);
    return [name, maxHp, damage, maxPerTeam, cost, summonOnly, traits];
  });
  return hash(JSON.stringify([numbers, rules]));
}

/** Only the rules and costs that are not the defaults, so that a game with none keeps the fingerprint it always had. */
function ownRules({ rules, animals }: Registry): unknown[] {
  const defaults = new Map<string, unknown>(Object.entries(new Registry().rules));
  const changed = Object.entries(rules).filter(([rule, value]) => value !== defaults.get(rule));
  const costs = animals.map(({ name, Class }) => [name, speciesOf(Class).cost]).filter(([, cost]) => cost);
  return [...changed.map(([rule, value]) => [rule, String(value)]), ...costs];
}
