import { Animal, type Species } from "@war/core";
import { Armored } from "../traits/armored.ts";
import { FireBreathing } from "../traits/fire-breathing.ts";
import { Flying } from "../traits/flying.ts";
import { Legendary } from "../traits/legendary.ts";

/**
 * Burns three positions at once, but cannot reach the others.
 *
 * @group Animals
 */
export class Dragon extends Animal.with(Flying({ damage: 2 }), Legendary(), FireBreathing(), Armored({ takes: 80 })) {
  /** Its numbers. */
  static readonly species: Species = { id: 8, name: "Dragon", maxHp: 40, damage: 4, emoji: "🐉" };
}
