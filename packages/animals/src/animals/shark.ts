import { Animal, type Species } from "@war/core";
import { Reckless } from "../traits/reckless.ts";
import { Swimming } from "../traits/swimming.ts";
import { Vengeful } from "../traits/vengeful.ts";

/**
 * The hardest biter, at a cost to itself.
 *
 * @group Animals
 */
export class Shark extends Animal.with(
  Swimming({ damage: 2, recoil: 2 }),
  Reckless({ recoil: 1 }),
  Vengeful({ damage: 2 }),
) {
  /** Its numbers. */
  static readonly species: Species = { id: 5, name: "Shark", maxHp: 30, damage: 7, emoji: "🦈" };
}
