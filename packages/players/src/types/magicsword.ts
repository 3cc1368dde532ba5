import { bestOf, type PlayerKind } from "@war/core";
import { Swordsman } from "./swordsman.ts";
import { Wizard } from "./wizard.ts";

/**
 * The best of a {@link Swordsman} and a {@link Wizard}.
 *
 * @group Player types
 */
export class Magicsword extends bestOf(Swordsman, Wizard) {
  /** ID 5. */
  static readonly kind: PlayerKind = { id: 5, name: "Magicsword" };
}
