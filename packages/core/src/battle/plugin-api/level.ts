import { defineTrait, type Trait } from "./trait.ts";

/**
 * Gives an animal its level, as in `Ant+Level:2`, which chooses among numbers such as "deal 2/4/6 damage". Every game with a
 * sheet or a shop has it, unless it has its own trait of this name.
 *
 * @function
 */
export const Level: Trait<{ level: number }> = /* @__PURE__ */ defineTrait<{ level: number }>({
  name: "Level",
  readyMade: true,
  ranges: { level: { min: 1, max: 100 } },
  describe: ({ level }) => `is of level ${level}`,
});
