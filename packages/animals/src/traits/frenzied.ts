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
 * It hits harder while its HP is low.
 *
 * @function
 * @group Traits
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
