import { defineTrait, type Animal, type Trait } from "@war/core";

/** The options of {@link Armored}. */
export interface ArmoredOptions {
  /** The percentage it takes, from 0 to 100. */
  readonly takes: number;
}

/**
 * It takes a percentage of each ordinary blow, rounded down.
 *
 * @function
 * @group Traits
 */
export const Armored: Trait<ArmoredOptions> = defineTrait<ArmoredOptions>({
  name: "Armored",
  ranges: { takes: { min: 0, max: 100 } },
  describe: ({ takes }) => `takes ${takes}% of ordinary blows`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        super.defend(attacker, Math.floor((damage * options(this).takes) / 100));
      }
    },
});
