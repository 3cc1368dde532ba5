import { Animal, type Species } from "@war/core";
import { Colonial } from "../traits/colonial.ts";

/**
 * Harmless alone, and deadly in a column of five.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * const game = new Game({ registry, teams: [Array(5).fill("ArmyAnt"), Array(5).fill("Dog")] });
 *
 * // Each Dog is bitten for 1, and then five ants march over it for 3 each.
 * game.playTurn();
 * console.log(game.teams[1].living().map(({ hp }) => hp)); // [ 14, 14, 14, 14, 14 ]
 * ```
 *
 * @group Animals
 */
export class ArmyAnt extends Animal.with(Colonial()) {
  /** Its numbers. */
  static readonly species: Species = { id: 6, name: "ArmyAnt", maxHp: 15, damage: 1, emoji: "🐜" };
}
