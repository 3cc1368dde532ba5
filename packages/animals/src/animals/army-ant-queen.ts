import { Animal, type Species } from "@war/core";
import { Colonial } from "../traits/colonial.ts";
import { Guarded } from "../traits/guarded.ts";
import { Peaceful } from "../traits/peaceful.ts";

/**
 * Never attacks: her ants avenge her, and she heals them on the march. A team has at most one.
 *
 * @group Animals
 */
export class ArmyAntQueen extends Animal.with(Colonial({ damage: 0, heal: 2 }), Peaceful(), Guarded({ damage: 2 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 7, name: "ArmyAntQueen", maxHp: 15, damage: 0, maxPerTeam: 1, emoji: "👑" };
}
