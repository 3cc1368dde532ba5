import { defineTrait, type Animal, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";
import { Colonial } from "./colonial.ts";

/** The options of {@link Guarded}. */
export interface GuardedOptions {
  /** The indefensible damage that each avenger deals, from 0 to 1,000. */
  readonly damage: number;
}

/**
 * When the animal survives an ordinary blow, every other living {@link Colonial} animal of its team takes revenge, each
 * with a blow of its own.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Guarded } from "@war/animals";
 *
 * class Aphid extends Animal.with(Guarded({ damage: 2 })) {
 *   static readonly species = { name: "Aphid", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [["Dog", null, null, null, null], [Aphid, "ArmyAnt", "ArmyAnt", null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Dog strikes the Aphid, and each ant takes 2 of its 30 HP.
 * console.log(game.teams[0].at(0)?.hp); // 26
 * ```
 */
export const Guarded: Trait<GuardedOptions> = defineTrait<GuardedOptions>({
  name: "Guarded",
  ranges: { damage: AMOUNT },
  describe: ({ damage }) => `each other living ant avenges it for ${damage}`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        super.defend(attacker, damage);
        if (this.isDead) return;
        const avenge = (): void => attacker.takeDamage(options(this).damage);
        for (const ally of this.allies.living()) {
          if (ally !== this && ally instanceof Colonial && !ally.isDead) this.allies.creditTo(ally, avenge);
        }
      }
    },
});
