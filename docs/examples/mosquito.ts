import { Flying } from "@war/animals";
import { Animal } from "@war/core";

export default class Mosquito extends Animal.with(Flying()) {
  static readonly species = {
    name: "Mosquito",
    maxHp: 18,
    damage: 4,
    emoji: "🦟",
    description: "Stings a random enemy for 8 as the battle starts.",
  };

  override onBattleStart(): void {
    this.random.pick(this.enemies.living())?.takeDamage(8);
  }
}
