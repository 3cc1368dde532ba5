import { defineSpecialMove, type SpecialMove } from "@war/core";
import { Colonial, type CanMarch } from "../traits/colonial.ts";

/**
 * With five {@link Colonial} animals alive, each deals its damage to every enemy, and may heal the others.
 *
 * @group Special moves
 */
export const marchAndConquer: SpecialMove<CanMarch> = defineSpecialMove({
  name: "marchAndConquer",
  family: Colonial,
  needs: 5,
  order: 30,
  act: (member) => member.marchAndConquer(),
});
