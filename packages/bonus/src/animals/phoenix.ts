import { Armored, Flying, Legendary } from "@war/animals";
import { Animal, type Species } from "@war/core";
import { Reborn } from "../traits/reborn.ts";

/**
 * Has to be killed twice.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 * import { bonus } from "@war/bonus";
 *
 * const registry = new Registry().use(animals, bonus, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [["Dog"], [{ animal: "Phoenix", hp: 1 }]] });
 *
 * // The first blow that would kill it brings it back at full HP.
 * game.playTurn();
 * console.log(game.teams[1].at(0)?.hp); // 20
 * ```
 *
 * @group Animals
 */
export class Phoenix extends Animal.with(Flying(), Legendary(), Armored({ takes: 80 }), Reborn()) {
  /** Its numbers. */
  static readonly species: Species = { id: 9, name: "Phoenix", maxHp: 20, damage: 4, emoji: "🔥" };
}
