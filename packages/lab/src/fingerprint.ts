import { traitsOf, type Registry } from "@war/core";
import { customLayers } from "./kernel/admission.ts";
import { STOCK_MOVES } from "./kernel/stock.ts";

/**
 * A hash of what decides a registry's battles: numbers, traits, and the source of whatever is not stock. Stock code is
 * left to the rules version, so that shards from two releases with the same rules still merge.
 */
export function fingerprint(registry: Registry): string {
  const animals = registry.animals.map(({ name, Class }) => {
    const { maxHp, damage, maxPerTeam } = Class.species;
    const traits = traitsOf(Class).map(({ trait, options }) => [trait.name, options]);
    return [name, maxHp, damage, maxPerTeam, traits, customLayers(Class).map(({ source }) => source)];
  });
  const moves = registry.specialMoves.map((move) =>
    STOCK_MOVES.includes(move)
      ? move.name
      : [move.name, move.family.name, move.needs, move.when?.toString(), move.act.toString()],
  );
  let hash = 0xcbf29ce484222325n;
  // FNV-1a. Whitespace is dropped, so that a checkout with other line ends agrees.
  for (const character of JSON.stringify([animals, moves]).replace(/\s|\\[rnt]/g, "")) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
