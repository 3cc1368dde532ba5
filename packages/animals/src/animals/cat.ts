import { Animal, type Species } from "@war/core";
import { Frenzied } from "../traits/frenzied.ts";

/**
 * Most dangerous when cornered.
 *
 * @group Animals
 */
export class Cat extends Animal.with(Frenzied({ below: 13, deals: 150 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 1, name: "Cat", maxHp: 25, damage: 6, emoji: "🐈" };
}
