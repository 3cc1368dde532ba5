import { Animal, Poisoned } from "@war/core";

export default class Snake extends Animal {
  static readonly species = {
    name: "Snake",
    maxHp: 24,
    damage: 5,
    emoji: "🐍",
    description: "One bite in three poisons, for 2 in each of 3 turns.",
  };

  override strike(target: Animal, damage: number): void {
    super.strike(target, damage);
    if (this.random.chance(1, 3)) target.addStatus(new Poisoned({ damage: 2, turns: 3 }));
  }
}
