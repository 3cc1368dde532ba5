import { bestOf, type PlayerKind } from "@war/core";
import { Swordsman } from "./swordsman.ts";
import { Wizard } from "./wizard.ts";

/**
 * The best of a {@link Swordsman} and a {@link Wizard}.
 *
 * @example
 * ```ts
 * import { Arena, Hit } from "@war/core";
 * import { Magicsword } from "@war/players";
 *
 * const mordred = new Magicsword("Mordred", "Avalon");
 * new Arena().addPlayer(mordred, 0, 0);
 *
 * // As (spell,strength): what it deals, and what it lets through of a hit.
 * console.log(String(mordred.attackPower())); // (1001,1001)
 * console.log(String(mordred.defensePower(new Hit(2000, 2000)))); // (1500,1500)
 * ```
 *
 * @group Player types
 */
export class Magicsword extends bestOf(Swordsman, Wizard) {
  /** ID 5. */
  static readonly kind: PlayerKind = { id: 5, name: "Magicsword" };
}
