import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { Flying } from "../traits/flying.ts";
import { Piercing } from "../traits/piercing.ts";
import { Vengeful } from "../traits/vengeful.ts";

/**
 * Dives through any defence, and pecks back.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * const game = new Game({ registry, teams: [["Hawk", null, null, null, null], ["Turtle", "Dog", "Dog", "Cat", "Bat"]] });
 *
 * // A Turtle halves other blows, but loses the whole 5 HP to this one.
 * game.playTurn();
 * console.log(game.teams[1].at(0)?.hp); // 30
 * ```
 *
 * @group Animals
 */
export class Hawk extends Animal.with(Flying(), Piercing(), Armored({ takes: 70 }), Vengeful({ damage: 1 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 2, name: "Hawk", maxHp: 25, damage: 5, emoji: "🦅" };
}
