import { defineTrait, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Colonial}. */
export interface ColonialOptions {
  /** The indefensible damage it deals to every living enemy, from 0 to 1,000. The default is 3. */
  readonly damage?: number;
  /** The HP it then gives each other ant, from 0 to 1,000. The default is 0. */
  readonly heal?: number;
}

/** What {@link Colonial} adds to an animal. */
export interface CanMarch {
  /** Its part in the special move `marchAndConquer`. */
  marchAndConquer(): void;
}

/**
 * The ants: the family of {@link marchAndConquer}, and the avengers of a {@link Guarded} ally.
 *
 * @function
 * @group Traits
 */
export const Colonial: Trait<ColonialOptions, CanMarch> = defineTrait<ColonialOptions, CanMarch>({
  name: "Colonial",
  defaults: { damage: 3, heal: 0 },
  ranges: { damage: AMOUNT, heal: AMOUNT },
  describe: ({ damage, heal }) => `marches for ${damage}${heal ? ` and heals each other ant by ${heal}` : ""}`,
  apply: (Base, options) =>
    class extends Base {
      marchAndConquer(): void {
        const { damage, heal } = options(this);
        dealToEnemies(this, damage);
        if (heal === 0) return;
        for (const ally of this.allies.living()) if (ally !== this && ally instanceof Colonial) ally.heal(heal);
      }
    },
});
