import { Hit, Player, type PlayerKind } from "@war/core";
import { cut, share } from "../formulas.ts";

/**
 * A strong shield and a light blow.
 *
 * @example
 * ```ts
 * import { Arena, Hit } from "@war/core";
 * import { Cavalry } from "@war/players";
 *
 * const gawain = new Cavalry("Gawain", "Camelot");
 * new Arena().addPlayer(gawain, 0, 0);
 *
 * // As (spell,strength): what it deals, and what it lets through of a hit.
 * console.log(String(gawain.attackPower())); // (0,501)
 * console.log(String(gawain.defensePower(new Hit(2000, 2000)))); // (2000,1000)
 * ```
 *
 * @group Player types
 */
export class Cavalry extends Player {
  /** ID 0. */
  static readonly kind: PlayerKind = { id: 0, name: "Cavalry" };

  /** Takes health/10 off the strength, but not below 100. */
  protected override shield(hit: Hit): Hit {
    return new Hit(hit.spell, cut(hit.strength, share(this.health, 10)));
  }

  /** Adds health/20 + 1 to the strength. */
  protected override hitPower(hit: Hit): Hit {
    return new Hit(hit.spell, hit.strength + share(this.health, 20) + 1);
  }
}
