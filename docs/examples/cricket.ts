import { Animal } from "@war/core";

export class ZombieCricket extends Animal {
  static readonly species = {
    name: "Zombie Cricket",
    maxHp: 8,
    damage: 3,
    summonOnly: true,
    emoji: "🧟",
    description: "What a Cricket leaves behind.",
  };
}

export class Cricket extends Animal {
  static readonly species = {
    name: "Cricket",
    maxHp: 20,
    damage: 5,
    emoji: "🦗",
    description: "Leaves a Zombie Cricket where it dies.",
  };

  override onDeath(): void {
    this.allies.summon(ZombieCricket, this.position);
  }
}

export default [Cricket, ZombieCricket];
