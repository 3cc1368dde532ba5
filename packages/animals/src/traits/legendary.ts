import { defineTrait, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Legendary}. */
export interface LegendaryOptions {
  /** The indefensible damage it deals to every living enemy, from 0 to 1,000. The default is 3. */
  readonly damage?: number;
}

/** What {@link Legendary} adds to an animal. */
export interface CanWeatherTheStorm {
  /** Its part in the special move `weatherTheStorm`. */
  weatherTheStorm(): void;
}

/**
 * The family of `weatherTheStorm`, a special move that `@war/bonus` adds.
 *
 * @function
 * @group Traits
 */
export const Legendary: Trait<LegendaryOptions, CanWeatherTheStorm> = defineTrait<LegendaryOptions, CanWeatherTheStorm>(
  {
    name: "Legendary",
    defaults: { damage: 3 },
    ranges: { damage: AMOUNT },
    describe: ({ damage }) => `weathers the storm for ${damage}`,
    apply: (Base, options) =>
      class extends Base {
        weatherTheStorm(): void {
          dealToEnemies(this, options(this).damage);
        }
      },
  },
);
