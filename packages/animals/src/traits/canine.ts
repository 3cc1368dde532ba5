import { defineTrait, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Canine}. */
export interface CanineOptions {
  /** The indefensible damage it deals to every living enemy, from 0 to 1,000. The default is 1. */
  readonly damage?: number;
}

/** What {@link Canine} adds to an animal. */
export interface CanGroupAttack {
  /** Its part in the special move `groupAttack`. */
  groupAttack(): void;
}

/**
 * The family of `groupAttack`, a special move that `@war/bonus` adds.
 *
 * @function
 * @group Traits
 */
export const Canine: Trait<CanineOptions, CanGroupAttack> = defineTrait<CanineOptions, CanGroupAttack>({
  name: "Canine",
  defaults: { damage: 1 },
  ranges: { damage: AMOUNT },
  describe: ({ damage }) => `joins a group attack for ${damage}`,
  apply: (Base, options) =>
    class extends Base {
      groupAttack(): void {
        dealToEnemies(this, options(this).damage);
      }
    },
});
