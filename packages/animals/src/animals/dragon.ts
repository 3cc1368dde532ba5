import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { FireBreathing } from "../traits/fire-breathing.ts";
import { Flying } from "../traits/flying.ts";
import { Legendary } from "../traits/legendary.ts";

/**
 * Burns three positions at once, but cannot reach the others.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [[null, "Dragon"], ["Dog", "Dog", "Dog", "Dog"]] });
 *
 * // From position 1, its breath reaches positions 0 to 2.
 * game.playTurn();
 * console.log(game.teams[1].living().map(({ hp }) => hp)); // [ 26, 26, 26, 30 ]
 * ```
 *
 * @group Animals
 */
export class Dragon extends Animal.with(Flying({ damage: 2 }), Legendary(), FireBreathing(), Armored({ takes: 80 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 8, name: "Dragon", maxHp: 40, damage: 4, emoji: "🐉" };
}
