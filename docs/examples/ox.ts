import { Animal, Shielded } from "@war/core";

/** Gains damage and a shield when a neighbour dies. */
export default class Ox extends Animal {
  static readonly species = { name: "Ox", maxHp: 30, damage: 4, emoji: "🐂" };

  override onAllyDeath(ally: Animal): void {
    if (Math.abs(ally.position - this.position) !== 1) return;
    this.changeStats({ damage: 3 });
    this.addStatus(new Shielded({ absorbs: 10 }));
  }
}
