import { Draining, Piercing } from "@war/animals";
import { Animal } from "@war/core";

/** It overrides only whom it strikes, so its traits still decide how. */
export default class Sniper extends Animal.with(Piercing(), Draining({ heal: 1 })) {
  static readonly species = {
    name: "Sniper",
    maxHp: 18,
    damage: 5,
    emoji: "🎯",
    description: "Strikes the enemy with the least HP.",
  };

  override targets(): readonly Animal[] {
    const weakestFirst = this.enemies.living().sort((a, b) => a.hp - b.hp);
    return weakestFirst.slice(0, 1);
  }
}
