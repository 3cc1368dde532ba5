import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { Swimming } from "../traits/swimming.ts";

/**
 * Slow to hurt and slow to die.
 *
 * @group Animals
 */
export class Turtle extends Animal.with(Swimming(), Armored({ takes: 50 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 4, name: "Turtle", maxHp: 35, damage: 2, emoji: "🐢" };
}
