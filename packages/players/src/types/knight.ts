import { bestOf, type PlayerKind } from "@war/core";
import { Cavalry } from "./cavalry.ts";
import { Swordsman } from "./swordsman.ts";

/**
 * The best of a {@link Cavalry} and a {@link Swordsman}.
 *
 * @group Player types
 */
export class Knight extends bestOf(Cavalry, Swordsman) {
  /** ID 3. */
  static readonly kind: PlayerKind = { id: 3, name: "Knight" };
}
