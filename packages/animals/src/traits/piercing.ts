import { defineTrait, type Animal, type Trait } from "@war/core";

/**
 * Its blows are indefensible: they land in full and draw no revenge.
 *
 * @function
 * @group Traits
 */
export const Piercing: Trait = defineTrait({
  name: "Piercing",
  ranges: {},
  describe: () => "its blows are indefensible",
  apply: (Base) =>
    class extends Base {
      override strike(target: Animal, damage: number): void {
        target.takeDamage(damage);
      }
    },
});
