import { bestOf, type PlayerKind } from "@war/core";
import { Cavalry } from "./cavalry.ts";
import { Swordsman } from "./swordsman.ts";

/**
 * The best of a {@link Cavalry} and a {@link Swordsman}.
 *
 * @example
 * ```ts
 * import { Arena, Hit } from "@war/core";
 * import { Knight } from "@war/players";
 *
 * const arthur = new Knight("Arthur", "Camelot");
 * new Arena().addPlayer(arthur, 0, 0);
 *
 * // As (spell,strength): what it deals, and what it lets through of a hit.
 * console.log(String(arthur.attackPower())); // (0,1001)
 * console.log(String(arthur.defensePower(new Hit(2000, 2000)))); // (2000,1000)
 * ```
 *
 * @group Player types
 */
export class Knight extends bestOf(Cavalry, Swordsman) {
  /** ID 3. */
  static readonly kind: PlayerKind = { id: 3, name: "Knight" };
}
