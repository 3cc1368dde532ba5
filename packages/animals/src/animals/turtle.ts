import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { Swimming } from "../traits/swimming.ts";

/**
 * Slow to hurt and slow to die.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [["Dog"], ["Turtle"]] });
 *
 * // Half of the Dog's 5 is rounded down to 2.
 * game.playTurn();
 * console.log(game.teams[1].at(0)?.hp); // 33
 * ```
 *
 * @group Animals
 */
export class Turtle extends Animal.with(Swimming(), Armored({ takes: 50 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 4, name: "Turtle", maxHp: 35, damage: 2, emoji: "🐢" };
}
