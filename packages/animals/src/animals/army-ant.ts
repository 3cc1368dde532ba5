import { Animal, type Species } from "@war/core";
import { Colonial } from "../traits/colonial.ts";

/**
 * Harmless alone, and deadly in a column of five.
 *
 * @group Animals
 */
export class ArmyAnt extends Animal.with(Colonial()) {
  /** Its numbers. */
  static readonly species: Species = { id: 6, name: "ArmyAnt", maxHp: 15, damage: 1, emoji: "🐜" };
}
