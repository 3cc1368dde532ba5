import { Animal, type Species } from "@war/core";
import { Colonial } from "../traits/colonial.ts";
import { Guarded } from "../traits/guarded.ts";
import { Peaceful } from "../traits/peaceful.ts";

/**
 * Never attacks: her ants avenge her, and she heals them on the march. A team has at most one.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "short-teams", rules: { minTeamSize: 1 } });
 * const game = new Game({ registry, teams: [["Dog"], ["ArmyAntQueen", "ArmyAnt", "ArmyAnt"]] });
 *
 * // The Dog bites her, and each of her two ants bites back for 2.
 * game.playTurn();
 * console.log(game.teams[0].at(0)?.hp); // 26
 * ```
 *
 * @group Animals
 */
export class ArmyAntQueen extends Animal.with(Colonial({ damage: 0, heal: 2 }), Peaceful(), Guarded({ damage: 2 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 7, name: "ArmyAntQueen", maxHp: 15, damage: 0, maxPerTeam: 1, emoji: "👑" };
}
