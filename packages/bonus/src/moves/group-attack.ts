import { Canine, type CanGroupAttack } from "@war/animals";
import { defineSpecialMove, type SpecialMove } from "@war/core";
import { PackLeader } from "../traits/pack-leader.ts";

/**
 * With two {@link Canine} animals alive, one of them a {@link PackLeader}, each deals its damage to every enemy.
 *
 * @group Special moves
 */
export const groupAttack: SpecialMove<CanGroupAttack> = defineSpecialMove({
  name: "groupAttack",
  family: Canine,
  needs: 2,
  order: 40,
  when: (members) => members.some((member) => member instanceof PackLeader),
  act: (member) => member.groupAttack(),
});
