import { Armored } from "@war/animals";
import { Animal } from "@war/core";

/** A stock trait for its hide, and an override for its three quills. */
export default class Porcupine extends Animal.with(Armored({ takes: 90 })) {
  static readonly species = {
    name: "Porcupine",
    maxHp: 24,
    damage: 3,
    emoji: "🦔",
    description: "Pricks an attacker for 4, three times.",
  };
  #quills = 3;

  override defend(attacker: Animal, damage: number): void {
    super.defend(attacker, damage);
    if (!this.isDead && this.#quills-- > 0) attacker.takeDamage(4);
  }
}
