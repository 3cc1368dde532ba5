import { Animal, type Species } from "@war/core";
import { Reckless } from "../traits/reckless.ts";
import { Swimming } from "../traits/swimming.ts";
import { Vengeful } from "../traits/vengeful.ts";

/**
 * The hardest biter, at a cost to itself.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [["Shark"], ["Dog"]] });
 *
 * // It bites for 7, and loses 1.
 * game.playTurn();
 * console.log(game.teams[0].at(0)?.hp, game.teams[1].at(0)?.hp); // 29 23
 * ```
 *
 * @group Animals
 */
export class Shark extends Animal.with(
  Swimming({ damage: 2, recoil: 2 }),
  Reckless({ recoil: 1 }),
  Vengeful({ damage: 2 }),
) {
  /** Its numbers. */
  static readonly species: Species = { id: 5, name: "Shark", maxHp: 30, damage: 7, emoji: "🦈" };
}
