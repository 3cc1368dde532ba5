import { Animal, type Species } from "@war/core";
import { Frenzied } from "../traits/frenzied.ts";

/**
 * Most dangerous when cornered.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [[{ animal: "Cat", hp: 12 }], ["Dog"]] });
 *
 * // Below 13 HP it deals 9, and not 6.
 * game.playTurn();
 * console.log(game.teams[1].at(0)?.hp); // 21
 * ```
 *
 * @group Animals
 */
export class Cat extends Animal.with(Frenzied({ below: 13, deals: 150 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 1, name: "Cat", maxHp: 25, damage: 6, emoji: "🐈" };
}
