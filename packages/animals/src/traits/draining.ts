import { defineTrait, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Draining}. */
export interface DrainingOptions {
  /** The HP it heals, from 0 to 1,000. */
  readonly heal: number;
}

/**
 * The animal heals after each attack, if it survived any revenge. It heals even with nobody left to attack.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Draining } from "@war/animals";
 *
 * class Leech extends Animal.with(Draining({ heal: 2 })) {
 *   static readonly species = { name: "Leech", maxHp: 20, damage: 3 };
 * }
 *
 * const teams = [[{ animal: Leech, hp: 10 }, null, null, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Leech attacks, and then heals 2.
 * console.log(game.teams[0].at(0)?.hp); // 12
 * ```
 */
export const Draining: Trait<DrainingOptions> = defineTrait<DrainingOptions>({
  name: "Draining",
  ranges: { heal: AMOUNT },
  describe: ({ heal }) => `heals ${heal} after attacking`,
  apply: (Base, options) =>
    class extends Base {
      override attack(): void {
        super.attack();
        this.heal(options(this).heal);
      }
    },
});
