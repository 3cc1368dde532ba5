import { defineTrait, type Animal, type Trait } from "@war/core";

const NOBODY: readonly Animal[] = Object.freeze([]);

/**
 * It strikes nobody, and so draws no revenge.
 *
 * @function
 * @group Traits
 */
export const Peaceful: Trait = defineTrait({
  name: "Peaceful",
  ranges: {},
  describe: () => "does not attack",
  apply: (Base) =>
    class extends Base {
      override targets(): readonly Animal[] {
        return NOBODY;
      }
    },
});
