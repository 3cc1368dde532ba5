import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { Draining } from "../traits/draining.ts";
import { Flying } from "../traits/flying.ts";

/**
 * Frail, but heals as it fights.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [[{ animal: "Bat", hp: 10 }], ["Dog"]] });
 *
 * // It bites for 4, and then heals 1.
 * game.playTurn();
 * console.log(game.teams[0].at(0)?.hp, game.teams[1].at(0)?.hp); // 11 26
 * ```
 *
 * @group Animals
 */
export class Bat extends Animal.with(Flying({ heal: 1 }), Draining({ heal: 1 }), Armored({ takes: 80 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 3, name: "Bat", maxHp: 20, damage: 4, emoji: "🦇" };
}
