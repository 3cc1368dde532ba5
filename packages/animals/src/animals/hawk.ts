import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { Flying } from "../traits/flying.ts";
import { Piercing } from "../traits/piercing.ts";
import { Vengeful } from "../traits/vengeful.ts";

/**
 * Dives through any defence, and pecks back.
 *
 * @group Animals
 */
export class Hawk extends Animal.with(Flying(), Piercing(), Armored({ takes: 70 }), Vengeful({ damage: 1 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 2, name: "Hawk", maxHp: 25, damage: 5, emoji: "🦅" };
}
