import { Animal } from "@war/core";

export class ZombieCricket extends Animal {
  static readonly species = { name: "Zombie Cricket", maxHp: 8, damage: 3, summonOnly: true, emoji: "🧟" };
}

/** Leaves a small zombie where it died. */
export class Cricket extends Animal {
  static readonly species = { name: "Cricket", maxHp: 20, damage: 5, emoji: "🦗" };

  override onDeath(): void {
    this.allies.summon(ZombieCricket, this.position);
  }
}

export default [Cricket, ZombieCricket];
