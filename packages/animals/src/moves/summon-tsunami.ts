import { defineSpecialMove, type SpecialMove } from "@war/core";
import { Swimming, type CanSwim } from "../traits/swimming.ts";

/**
 * With three {@link Swimming} animals alive, each deals its damage to every enemy, and may hurt itself.
 *
 * @group Special moves
 */
export const summonTsunami: SpecialMove<CanSwim> = defineSpecialMove({
  name: "summonTsunami",
  family: Swimming,
  needs: 3,
  order: 20,
  act: (member) => member.summonTsunami(),
});
