import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { Draining } from "../traits/draining.ts";
import { Flying } from "../traits/flying.ts";

/**
 * Frail, but heals as it fights.
 *
 * @group Animals
 */
export class Bat extends Animal.with(Flying({ heal: 1 }), Draining({ heal: 1 }), Armored({ takes: 80 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 3, name: "Bat", maxHp: 20, damage: 4, emoji: "🦇" };
}
