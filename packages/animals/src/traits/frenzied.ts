import { defineTrait, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Frenzied}. */
export interface FrenziedOptions {
  /** It is frenzied while its HP is below this, from 0 to 1,000. */
  readonly below: number;
  /** The percentage of its damage that it then deals, from 0 to 1,000. */
  readonly deals: number;
}

/**
 * The animal deals a percentage of its usual damage, rounded down, while its HP is low.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Frenzied } from "@war/animals";
 *
 * class Badger extends Animal.with(Frenzied({ below: 10, deals: 200 })) {
 *   static readonly species = { name: "Badger", maxHp: 20, damage: 4 };
 * }
 *
 * const teams = [[{ animal: Badger, hp: 9 }, null, null, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The wounded Badger takes 8 of the Dog's 30 HP, and not 4.
 * console.log(game.teams[1].at(0)?.hp); // 22
 * ```
 */
export const Frenzied: Trait<FrenziedOptions> = defineTrait<FrenziedOptions>({
  name: "Frenzied",
  ranges: { below: AMOUNT, deals: AMOUNT },
  describe: ({ below, deals }) => `deals ${deals}% while its HP is below ${below}`,
  apply: (Base, options) =>
    class extends Base {
      override attackDamage(): number {
        const { below, deals } = options(this);
        const damage = super.attackDamage();
        return this.hp < below ? Math.floor((damage * deals) / 100) : damage;
      }
    },
});
