import { defineTrait, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Flying}. */
export interface FlyingOptions {
  /** The indefensible damage it deals to every living enemy, from 0 to 1,000. The default is 1. */
  readonly damage?: number;
  /** The HP it then heals, from 0 to 1,000. The default is 0. */
  readonly heal?: number;
}

/** What {@link Flying} adds to an animal. */
export interface CanFly {
  /** Its part in the special move `harass`. */
  harass(): void;
}

/**
 * The family of {@link harass}.
 *
 * @function
 * @group Traits
 */
export const Flying: Trait<FlyingOptions, CanFly> = defineTrait<FlyingOptions, CanFly>({
  name: "Flying",
  defaults: { damage: 1, heal: 0 },
  ranges: { damage: AMOUNT, heal: AMOUNT },
  describe: ({ damage, heal }) => `harasses for ${damage}${heal ? ` and heals ${heal}` : ""}`,
  apply: (Base, options) =>
    class extends Base {
      harass(): void {
        const { damage, heal } = options(this);
        dealToEnemies(this, damage);
        this.heal(heal);
      }
    },
});
