import { Animal, Poisoned } from "@war/core";

/** Its bite poisons one time in three. */
export default class Snake extends Animal {
  static readonly species = { name: "Snake", maxHp: 24, damage: 5, emoji: "🐍" };

  override strike(target: Animal, damage: number): void {
    super.strike(target, damage);
    if (this.random.chance(1, 3)) target.addStatus(new Poisoned({ damage: 2, turns: 3 }));
  }
}
