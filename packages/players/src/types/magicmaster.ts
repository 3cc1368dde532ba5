import { bestOf, type PlayerKind } from "@war/core";
import { Cavalry } from "./cavalry.ts";
import { Wizard } from "./wizard.ts";

/**
 * The best of a {@link Cavalry} and a {@link Wizard}.
 *
 * @group Player types
 */
export class Magicmaster extends bestOf(Cavalry, Wizard) {
  /** ID 4. */
  static readonly kind: PlayerKind = { id: 4, name: "Magicmaster" };
}
