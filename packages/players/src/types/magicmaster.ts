import { bestOf, type PlayerKind } from "@war/core";
import { Cavalry } from "./cavalry.ts";
import { Wizard } from "./wizard.ts";

/**
 * The best of a {@link Cavalry} and a {@link Wizard}.
 *
 * @example
 * ```ts
 * import { Arena, Hit } from "@war/core";
 * import { Magicmaster } from "@war/players";
 *
 * const merlin = new Magicmaster("Merlin", "Camelot");
 * new Arena().addPlayer(merlin, 0, 0);
 *
 * // As (spell,strength): what it deals, and what it lets through of a hit.
 * console.log(String(merlin.attackPower())); // (1001,501)
 * console.log(String(merlin.defensePower(new Hit(2000, 2000)))); // (1500,1000)
 * ```
 *
 * @group Player types
 */
export class Magicmaster extends bestOf(Cavalry, Wizard) {
  /** ID 4. */
  static readonly kind: PlayerKind = { id: 4, name: "Magicmaster" };
}
