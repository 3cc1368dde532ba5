import { defineTrait, type Animal, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";
import { Colonial } from "./colonial.ts";

/** The options of {@link Guarded}. */
export interface GuardedOptions {
  /** The indefensible damage that each deals, from 0 to 1,000. */
  readonly damage: number;
}

/**
 * When it survives an ordinary blow, every other living {@link Colonial} animal of its team takes revenge, each with a
 * blow of its own.
 *
 * @function
 * @group Traits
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
