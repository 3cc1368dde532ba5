import { defineTrait, type Trait } from "@war/core";

/**
 * The first time it would die, it is at once back at max HP, and the rest of that blow is lost.
 *
 * @function
 * @group Traits
 */
export const Reborn: Trait = defineTrait({
  name: "Reborn",
  ranges: {},
  describe: () => "revives once, at max HP",
  apply: (Base) =>
    class extends Base {
      #hasRevived = false;

      override die(): void {
        if (this.#hasRevived) return super.die();
        this.#hasRevived = true;
        this.heal(this.maxHp);
      }
    },
});
