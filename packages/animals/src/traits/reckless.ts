import { defineTrait, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Reckless}. */
export interface RecklessOptions {
  /** The HP it loses, from 0 to 1,000. */
  readonly recoil: number;
}

/**
 * It hurts itself after each attack and any revenge, even with nobody left to attack.
 *
 * @function
 * @group Traits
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
