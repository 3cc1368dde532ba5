// A whole game: eight animals of its own, three to a team, and nine points to spend on them.
import { Animal, Aura, definePlugin, defineTrait, Status, Stunned } from "@war/core";

/** The option has a range, so slots and patches may set it and the lab may tune it. */
export const Slippery = defineTrait<{ dodge?: number }>({
  name: "Slippery",
  defaults: { dodge: 25 },
  ranges: { dodge: { min: 0, max: 75 } },
  describe: ({ dodge }) => `dodges ${dodge}% of ordinary blows`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        if (this.random.chance(options(this).dodge, 100)) this.announce("dodges");
        else super.defend(attacker, damage);
      }
    },
});

/** A poison that bites before its bearer attacks, so a bearer that it kills never does. */
class Stung extends Status {
  override readonly name = "Stung";
  override turns = 2;

  override beforeAttack(): void {
    this.bearer.takeDamage(3);
  }
}

export class Shrimp extends Animal {
  static readonly species = { name: "Shrimp", maxHp: 12, damage: 3, cost: 1, emoji: "🦐", description: "Cheap." };
}

export class Shark extends Animal {
  static readonly species = { name: "Shark", maxHp: 28, damage: 7, cost: 5, emoji: "🦈", description: "Hits hard." };
}

export class Octopus extends Animal.with(Slippery({ dodge: 35 })) {
  static readonly species = {
    name: "Octopus",
    maxHp: 18,
    damage: 6,
    cost: 4,
    emoji: "🐙",
    description: "Hard to hit.",
  };
}

/** An aura is declared. The engine works out whom it reaches, through every death and revival. */
export class Coral extends Animal.with(Aura({ damage: 2 })) {
  static readonly species = {
    name: "Coral",
    maxHp: 22,
    damage: 1,
    cost: 3,
    emoji: "🪸",
    description: "Backs up its team.",
  };
}

export class Dolphin extends Animal {
  static readonly species = {
    name: "Dolphin",
    maxHp: 18,
    damage: 4,
    cost: 3,
    emoji: "🐬",
    description: "Brings back the first ally to die, with 8 HP.",
  };
  #hasRescued = false;

  override onAllyDeath(ally: Animal): void {
    if (!this.#hasRescued) this.#hasRescued = this.allies.revive(ally, 8);
  }
}

export class Remora extends Animal {
  static readonly species = {
    name: "Remora",
    maxHp: 14,
    damage: 2,
    cost: 2,
    emoji: "🐟",
    description: "After each attack by its team, nips the enemy nearest the attacker for 1.",
  };

  override onAttackEnd(attacker: Animal): void {
    if (attacker.allies === this.allies) this.enemies.nearest(attacker.position)?.takeDamage(1);
  }
}

export class Jellyfish extends Animal {
  static readonly species = {
    name: "Jellyfish",
    maxHp: 18,
    damage: 2,
    cost: 3,
    emoji: "🪼",
    description: "Stings whom it strikes, even one that dodges, for 3 before each of its next 2 attacks.",
  };

  override strike(target: Animal, damage: number): void {
    super.strike(target, damage);
    target.addStatus(new Stung());
  }
}

export class Pufferfish extends Animal {
  static readonly species = {
    name: "Pufferfish",
    maxHp: 15,
    damage: 3,
    cost: 2,
    emoji: "🐡",
    description: "Stuns the first enemy whose strike it survives.",
  };
  #hasPuffed = false;

  override defend(attacker: Animal, damage: number): void {
    super.defend(attacker, damage);
    if (this.isDead || this.#hasPuffed) return;
    this.#hasPuffed = true;
    this.announce("puffs up");
    attacker.addStatus(new Stunned());
  }
}

export default definePlugin({
  name: "reef",
  standalone: true,
  rules: { teamSize: 3, budget: 9, stopAtWipeOut: true },
  animals: [Shrimp, Shark, Octopus, Coral, Dolphin, Remora, Jellyfish, Pufferfish],
});
