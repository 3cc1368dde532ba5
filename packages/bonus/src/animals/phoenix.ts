import { Armored, Flying, Legendary } from "@war/animals";
import { Animal, type Species } from "@war/core";
import { Reborn } from "../traits/reborn.ts";

/**
 * Has to be killed twice.
 *
 * @group Animals
 */
export class Phoenix extends Animal.with(Flying(), Legendary(), Armored({ takes: 80 }), Reborn()) {
  /** Its numbers. */
  static readonly species: Species = { id: 9, name: "Phoenix", maxHp: 20, damage: 4, emoji: "🔥" };
}
