import { defineTrait, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Draining}. */
export interface DrainingOptions {
  /** The HP it heals, from 0 to 1,000. */
  readonly heal: number;
}

/**
 * It heals after each attack, if it survived any revenge, and even with nobody left to attack.
 *
 * @function
 * @group Traits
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
