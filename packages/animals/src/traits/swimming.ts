import { defineTrait, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Swimming}. */
export interface SwimmingOptions {
  /** The indefensible damage it deals to every living enemy, from 0 to 1,000. The default is 1. */
  readonly damage?: number;
  /** The HP it then loses, from 0 to 1,000. The default is 0. */
  readonly recoil?: number;
}

/** What {@link Swimming} adds to an animal. */
export interface CanSwim {
  /** Its part in the special move `summonTsunami`. */
  summonTsunami(): void;
}

/**
 * The family of {@link summonTsunami}.
 *
 * @function
 * @group Traits
 */
export const Swimming: Trait<SwimmingOptions, CanSwim> = defineTrait<SwimmingOptions, CanSwim>({
  name: "Swimming",
  defaults: { damage: 1, recoil: 0 },
  ranges: { damage: AMOUNT, recoil: AMOUNT },
  describe: ({ damage, recoil }) => `summons a tsunami for ${damage}${recoil ? ` and loses ${recoil}` : ""}`,
  apply: (Base, options) =>
    class extends Base {
      summonTsunami(): void {
        const { damage, recoil } = options(this);
        dealToEnemies(this, damage);
        this.takeDamage(recoil);
      }
    },
});
