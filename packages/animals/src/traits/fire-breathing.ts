import { defineTrait, type Animal, type Trait } from "@war/core";

/**
 * It ignores the Position Rule, and strikes each living enemy at its own position − 1, position and position + 1. It
 * finishes a breath even if revenge kills it part-way.
 *
 * @function
 * @group Traits
 */
export const FireBreathing: Trait = defineTrait({
  name: "FireBreathing",
  ranges: {},
  describe: () => "breathes on the three facing positions",
  apply: (Base) =>
    class extends Base {
      override targets(): readonly Animal[] {
        const { enemies, position } = this;
        const targets: Animal[] = [];
        for (let facing = position - 1; facing <= position + 1; facing++) {
          const enemy = enemies.at(facing);
          if (enemy && !enemy.isDead) targets.push(enemy);
        }
        return targets;
      }
    },
});
