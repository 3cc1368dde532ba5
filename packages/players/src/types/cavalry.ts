import { Hit, Player, type PlayerKind } from "@war/core";
import { cut, share } from "../formulas.ts";

/**
 * A strong shield and a light blow.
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
