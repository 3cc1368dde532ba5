import { Hit, Player, type PlayerKind } from "@war/core";
import { cut, share } from "../formulas.ts";

/**
 * A heavy blow and a light shield.
 *
 * @example
 * ```ts
 * import { Arena, Hit } from "@war/core";
 * import { Swordsman } from "@war/players";
 *
 * const lancelot = new Swordsman("Lancelot", "Camelot");
 * new Arena().addPlayer(lancelot, 0, 0);
 *
 * // As (spell,strength): what it deals, and what it lets through of a hit.
 * console.log(String(lancelot.attackPower())); // (0,1001)
 * console.log(String(lancelot.defensePower(new Hit(2000, 2000)))); // (2000,1500)
 * ```
 *
 * @group Player types
 */
export class Swordsman extends Player {
  /** ID 1. */
  static readonly kind: PlayerKind = { id: 1, name: "Swordsman" };

  /** Takes health/20 off the strength, but not below 100. */
  protected override shield(hit: Hit): Hit {
    return new Hit(hit.spell, cut(hit.strength, share(this.health, 20)));
  }

  /** Adds health/10 + 1 to the strength. */
  protected override hitPower(hit: Hit): Hit {
    return new Hit(hit.spell, hit.strength + share(this.health, 10) + 1);
  }
}
