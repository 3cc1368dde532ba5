import { defineTrait, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Canine}. */
export interface CanineOptions {
  /** The indefensible damage it deals to every living enemy in the special move, from 0 to 1,000. The default is 1. */
  readonly damage?: number;
}

/** What {@link Canine} adds to an animal. */
export interface CanGroupAttack {
  /** Its part in the special move `groupAttack`. */
  groupAttack(): void;
}

/**
 * The animal takes part in the special move `groupAttack`, which needs two canine animals alive, one of them a
 * `PackLeader`. The trait does nothing unless the registry uses `@war/bonus`, which has that move.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Canine } from "@war/animals";
 * import { bonus } from "@war/bonus";
 *
 * class Jackal extends Animal.with(Canine({ damage: 3 })) {
 *   static readonly species = { name: "Jackal", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Jackal, "Cerberus", null, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals, bonus), teams });
 * game.playTurn();
 * // Cerberus bites for 6. In the group attack the Jackal deals 3, and Cerberus 2.
 * console.log(game.teams[1].at(0)?.hp); // 19
 * ```
 */
export const Canine: Trait<CanineOptions, CanGroupAttack> = defineTrait<CanineOptions, CanGroupAttack>({
  name: "Canine",
  defaults: { damage: 1 },
  ranges: { damage: AMOUNT },
  describe: ({ damage }) => `joins a pack leader's group attack for ${damage}`,
  apply: (Base, options) =>
    class extends Base {
      groupAttack(): void {
        dealToEnemies(this, options(this).damage);
      }
    },
});
