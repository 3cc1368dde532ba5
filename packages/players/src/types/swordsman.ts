import { Hit, Player, type PlayerKind } from "@war/core";
import { cut, share } from "../formulas.ts";

/**
 * A heavy blow and a light shield.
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
