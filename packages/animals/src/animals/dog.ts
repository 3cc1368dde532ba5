import { Animal, type Species } from "@war/core";
import { Canine } from "../traits/canine.ts";

/**
 * A plain, sturdy fighter.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [["Dog"], ["Dog"]] });
 *
 * // Each needs six bites of 5, so the one that moves first wins.
 * console.log(game.run()); // { winner: 1, reason: 'elimination', turns: 11 }
 * ```
 *
 * @group Animals
 */
export class Dog extends Animal.with(Canine()) {
  /** Its numbers. */
  static readonly species: Species = { id: 0, name: "Dog", maxHp: 30, damage: 5, emoji: "🐕" };
}
