import { Canine, Dog, Legendary } from "@war/animals";
import type { Species } from "@war/core";
import { PackLeader } from "../traits/pack-leader.ts";

/**
 * A legendary Dog that leads the pack.
 *
 * @group Animals
 */
export class Cerberus extends Dog.with(Canine({ damage: 2 }), PackLeader(), Legendary()) {
  /** Its numbers. */
  static override readonly species: Species = { id: 10, name: "Cerberus", maxHp: 36, damage: 6, emoji: "🐺" };
}
