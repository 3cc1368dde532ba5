import { defineTrait, type Animal, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Vengeful}. */
export interface VengefulOptions {
  /** The indefensible damage of its revenge, from 0 to 1,000. */
  readonly damage: number;
}

/**
 * The animal takes revenge for each ordinary blow that it survives, even one reduced to 0.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Vengeful } from "@war/animals";
 *
 * class Urchin extends Animal.with(Vengeful({ damage: 2 })) {
 *   static readonly species = { name: "Urchin", maxHp: 20, damage: 1 };
 * }
 *
 * const teams = [["Dog", null, null, null, null], [Urchin, null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Dog attacks, and loses 2 of its 30 HP.
 * console.log(game.teams[0].at(0)?.hp); // 28
 * ```
 */
export const Vengeful: Trait<VengefulOptions> = defineTrait<VengefulOptions>({
  name: "Vengeful",
  ranges: { damage: AMOUNT },
  describe: ({ damage }) => `takes revenge for ${damage}`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        super.defend(attacker, damage);
        if (!this.isDead) attacker.takeDamage(options(this).damage);
      }
    },
});
