import { Animal, type Species } from "@war/core";
import { Canine } from "../traits/canine.ts";

/**
 * A plain, sturdy fighter.
 *
 * @group Animals
 */
export class Dog extends Animal.with(Canine()) {
  /** Its numbers. */
  static readonly species: Species = { id: 0, name: "Dog", maxHp: 30, damage: 5, emoji: "🐕" };
}
