import { Canine, type CanGroupAttack } from "@war/animals";
import { defineSpecialMove, defineTrait, type SpecialMove, type Trait } from "@war/core";

/**
 * The animal can lead a {@link groupAttack}, which needs a leader among its members. To be a member, the animal must be
 * `Canine` too.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Canine } from "@war/animals";
 * import { bonus, PackLeader } from "@war/bonus";
 *
 * class Wolf extends Animal.with(Canine(), PackLeader()) {
 *   static readonly species = { name: "Wolf", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Wolf, "Dog", null, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals, bonus), teams });
 * game.playTurn();
 * // The Wolf's Dog bites for 5, and then each of them deals 1 in the group attack.
 * console.log(game.teams[1].at(0)?.hp); // 23
 * ```
 */
export const PackLeader: Trait = defineTrait({
  name: "PackLeader",
  ranges: {},
  move: () => groupAttack,
  describe: () => "leads a group attack",
});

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
  condition: "one of them is a PackLeader",
  act: (member) => member.groupAttack(),
});
