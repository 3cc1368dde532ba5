import { line, speciesOf, traitsOf, type Registry } from "@war/core";
import { hash } from "../math/hash.ts";
import { customLayers, stockMoves } from "./own-code.ts";

/**
 * A hash of what decides a registry's battles: rules, numbers, traits, and the source of whatever is not stock. Stock code is
 * left to the rules version, so that shards from two releases with the same rules still merge.
 */
export function fingerprint(registry: Registry): string {
  const animals = registry.animals.map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam, cost, tags } = speciesOf(Class);
    const traits = traitsOf(Class).map(({ trait, options, description }) => [
      trait.name,
      trait.inborn ? description : options,
    ]);
    return [name, maxHp, damage, maxPerTeam, cost, tags, traits, customLayers(Class).map(({ source }) => source)];
  });
  const moves = registry.specialMoves.map((move) =>
    stockMoves(registry).includes(move)
      ? move.name
      : [move.name, move.family.name, move.needs, move.when?.toString(), move.act.toString()],
  );
  const rules = Object.entries(registry.rules).map(
    ([rule, value]) => `${rule}: ${value === line.turns ? "line" : String(value)}`,
  );
  // Whitespace is dropped, so that a checkout with other line ends agrees.
  return hash(JSON.stringify([animals, moves, rules.sort()]).replace(/\s|\\[rnt]/g, ""));
}

/** A hash of a registry's names and numbers, which does not depend on how its plugins were compiled. */
export function numbersOf({ animals, rules }: Registry): string {
  const numbers = animals.map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam, cost, summonOnly } = speciesOf(Class);
    const traits = traitsOf(Class).map(({ trait, options, description }) => [
      trait.inborn ? description : trait.name,
      Object.values(options).filter(Number.isFinite),
    ]);
    return [name, maxHp, damage, maxPerTeam, cost, summonOnly, traits];
  });
  return hash(JSON.stringify([numbers, rules]));
}
