import { Hit, Player, type PlayerKind } from "@war/core";
import { cut, share } from "../formulas.ts";

/**
 * Attacks moral with spells, and has no shield.
 *
 * @example
 * ```ts
 * import { Arena, Hit } from "@war/core";
 * import { Wizard } from "@war/players";
 *
 * const morgana = new Wizard("Morgana", "Avalon");
 * new Arena().addPlayer(morgana, 0, 0);
 *
 * // As (spell,strength): what it deals, and what it lets through of a hit.
 * console.log(String(morgana.attackPower())); // (1001,0)
 * console.log(String(morgana.defensePower(new Hit(2000, 2000)))); // (1500,2000)
 * ```
 *
 * @group Player types
 */
export class Wizard extends Player {
  /** ID 2. */
  static readonly kind: PlayerKind = { id: 2, name: "Wizard" };

  /** Takes moral/20 off the spell, but not below 100. */
  protected override counterspell(hit: Hit): Hit {
    return new Hit(cut(hit.spell, share(this.moral, 20)), hit.strength);
  }

  /** Adds moral/10 + 1 to the spell. */
  protected override castSpell(hit: Hit): Hit {
    return new Hit(hit.spell + share(this.moral, 10) + 1, hit.strength);
  }
}
