import { defineTrait, type Animal, type Trait } from "@war/core";
import { AMOUNT } from "../amounts.ts";

/** The options of {@link Vengeful}. */
export interface VengefulOptions {
  /** The indefensible damage of its revenge, from 0 to 1,000. */
  readonly damage: number;
}

/**
 * It takes revenge for each ordinary blow that it survives, even one reduced to 0.
 *
 * @function
 * @group Traits
 */
export const Vengeful: Trait<VengefulOptions> = defineTrait<VengefulOptions>({
  name: "Vengeful",
  ranges: { damage: AMOUNT },
  describe: ({ damage }) => `takes revenge for ${damage}`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        super.defend(attacker, damage);
        if (!this.isDead) attacker.takeDamage(options(this).damage);
      }
    },
});
