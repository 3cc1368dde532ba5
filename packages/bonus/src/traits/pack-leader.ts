import { defineTrait, type Trait } from "@war/core";

/**
 * A {@link groupAttack} needs one of these among its members.
 *
 * @function
 * @group Traits
 */
export const PackLeader: Trait = defineTrait({
  name: "PackLeader",
  ranges: {},
  describe: () => "leads a group attack",
});
