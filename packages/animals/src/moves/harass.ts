import { defineSpecialMove, type SpecialMove } from "@war/core";
import { Flying, type CanFly } from "../traits/flying.ts";

/**
 * With three {@link Flying} animals alive, each deals its damage to every enemy, and may heal.
 *
 * @group Special moves
 */
export const harass: SpecialMove<CanFly> = defineSpecialMove({
  name: "harass",
  family: Flying,
  needs: 3,
  order: 10,
  act: (member) => member.harass(),
});
