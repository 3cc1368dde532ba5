import { Canine, Dog, Legendary } from "@war/animals";
import type { Species } from "@war/core";
import { PackLeader } from "../traits/pack-leader.ts";

/**
 * A legendary Dog that leads the pack.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 * import { bonus } from "@war/bonus";
 *
 * const registry = new Registry().use(animals, bonus, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [["Cerberus", "Dog"], ["Cat", "Cat", "Cat"]] });
 *
 * // After their bites of 6 and 5, the pack deals 2 + 1 to every enemy.
 * game.playTurn();
 * console.log(game.teams[1].living().map(({ hp }) => hp)); // [ 16, 17, 22 ]
 * ```
 *
 * @group Animals
 */
export class Cerberus extends Dog.with(Canine({ damage: 2 }), PackLeader(), Legendary()) {
  /** Its numbers. */
  static override readonly species: Species = { id: 10, name: "Cerberus", maxHp: 36, damage: 6, emoji: "🐺" };
}
