import { defineTrait, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Reckless}. */
export interface RecklessOptions {
  /** The HP it loses, from 0 to 1,000. */
  readonly recoil: number;
}

/**
 * The animal hurts itself after each attack and any revenge. It does so even with nobody left to attack.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Reckless } from "@war/animals";
 *
 * class Ram extends Animal.with(Reckless({ recoil: 3 })) {
 *   static readonly species = { name: "Ram", maxHp: 20, damage: 9 };
 * }
 *
 * const teams = [[Ram, null, null, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Ram attacks, and then loses 3.
 * console.log(game.teams[0].at(0)?.hp); // 17
 * ```
 */
export const Reckless: Trait<RecklessOptions> = defineTrait<RecklessOptions>({
  name: "Reckless",
  ranges: { recoil: AMOUNT },
  describe: ({ recoil }) => `loses ${recoil} after attacking`,
  apply: (Base, options) =>
    class extends Base {
      override attack(): void {
        super.attack();
        this.takeDamage(options(this).recoil);
      }
    },
});
