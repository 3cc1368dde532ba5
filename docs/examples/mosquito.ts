import { Flying } from "@war/animals";
import { Animal } from "@war/core";

/** Stings a random enemy as the battle starts. */
export default class Mosquito extends Animal.with(Flying()) {
  static readonly species = { name: "Mosquito", maxHp: 18, damage: 4, emoji: "🦟" };

  override onBattleStart(): void {
    this.random.pick(this.enemies.living())?.takeDamage(8);
  }
}
