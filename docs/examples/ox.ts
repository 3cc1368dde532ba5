import { Animal, Shielded } from "@war/core";

export default class Ox extends Animal {
  static readonly species = {
    name: "Ox",
    maxHp: 30,
    damage: 4,
    emoji: "🐂",
    description: "Gains 3 damage and a shield of 10 when a neighbour dies.",
  };

  override onAllyDeath(ally: Animal): void {
    if (Math.abs(ally.position - this.position) !== 1) return;
    this.changeStats({ damage: 3 });
    this.addStatus(new Shielded({ absorbs: 10 }));
  }
}
