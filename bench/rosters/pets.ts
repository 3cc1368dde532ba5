// Twelve animals with code and dice: a typical game of a user's own.
import { Animal, Shielded, Status, definePlugin, defineTrait, type AnimalClass, type Species } from "@war/core";

const species = (name: string, maxHp: number, damage: number): Species => ({ name, maxHp, damage });

export class Ant extends Animal {
  static readonly species = species("Ant", 19, 4);
  override onDeath(): void {
    const heir = this.random.pick(this.allies.living());
    heir?.changeStats({ damage: 3, maxHp: 6 });
    heir?.heal(6);
  }
}

export class Ram extends Animal {
  static readonly species = { ...species("Ram", 8, 3), summonOnly: true };
}

export class Sheep extends Animal {
  static readonly species = species("Sheep", 17, 3);
  override onDeath(): void {
    let rams = 2;
    for (const position of [this.position, 0, 1, 2, 3, 4]) if (rams && this.allies.summon(Ram, position)) rams--;
  }
}

export class Mosquito extends Animal {
  static readonly species = species("Mosquito", 19, 4);
  override onBattleStart(): void {
    this.random.pick(this.enemies.living())?.takeDamage(6);
  }
}

class Rallied extends Status {
  override readonly name = "Rallied";
  override readonly endsWithSource = true;
  override modifyDamageDealt(damage: number): number {
    return damage + 1;
  }
}

export class Lion extends Animal {
  static readonly species = species("Lion", 13, 3);
  override onBattleStart(): void {
    for (const ally of this.allies.living()) if (ally !== this) ally.addStatus(new Rallied());
  }
  override onSummoned(): void {
    this.onBattleStart();
  }
  override onAllySummoned(ally: Animal): void {
    ally.addStatus(new Rallied());
  }
}

export class Gorilla extends Animal {
  static readonly species = species("Gorilla", 32, 2);
  override onBattleStart(): void {
    this.addStatus(new Shielded());
  }
  override guards(ally: Animal): boolean {
    return !(ally instanceof Gorilla);
  }
}

export class Goat extends Animal {
  static readonly species = species("Goat", 20, 5);
  override strike(target: Animal, damage: number): void {
    super.strike(target, damage);
    if (!target.isDead && target.position < 4) this.enemies.swap(target.position, target.position + 1);
  }
}

export class Mantis extends Animal {
  static readonly species = species("Mantis", 12, 3);
  override attack(): void {
    super.attack();
    if (!this.isDead) super.attack();
  }
}

export const Lucky = defineTrait<{ crit?: number; dodge?: number }>({
  name: "Lucky",
  defaults: { crit: 25, dodge: 25 },
  ranges: { crit: { min: 0, max: 100 }, dodge: { min: 0, max: 90 } },
  apply: (Base, options) =>
    class extends Base {
      override attackDamage(): number {
        return super.attackDamage() * (this.random.chance(options(this).crit, 100) ? 2 : 1);
      }
      override defend(attacker: Animal, damage: number): void {
        if (!this.random.chance(options(this).dodge, 100)) super.defend(attacker, damage);
      }
    },
});

export class Fox extends Animal.with(Lucky()) {
  static readonly species = species("Fox", 15, 4);
}

export class Hydra extends Animal {
  static readonly species = species("Hydra", 19, 2);
  override targets(): readonly Animal[] {
    const [target] = super.targets();
    return target ? [0, -1, 1].flatMap((offset) => this.enemies.at(target.position + offset) ?? []) : [];
  }
}

export class Leech extends Animal {
  static readonly species = species("Leech", 13, 4);
  override strike(target: Animal, damage: number): void {
    const before = target.hp;
    super.strike(target, damage);
    this.heal(Math.max(0, before - target.hp));
  }
}

export class Ibis extends Animal {
  static readonly species = species("Ibis", 17, 3);
  #used = false;
  override onAllyDeath(ally: Animal): void {
    if (this.#used || ally instanceof Ibis) return;
    const back = this.allies.summon(ally.constructor as AnimalClass, ally.position);
    if (!back) return;
    this.#used = true;
    back.takeDamage(Math.floor(back.maxHp / 2));
  }
}

export class Kangaroo extends Animal {
  static readonly species = species("Kangaroo", 22, 1);
  override onAttackEnd(attacker: Animal): void {
    if (attacker.allies === this.allies && Math.abs(attacker.position - this.position) === 1)
      this.changeStats({ damage: 1 });
  }
}

export default definePlugin({
  name: "pets",
  animals: [Ant, Sheep, Ram, Mosquito, Lion, Gorilla, Goat, Mantis, Fox, Hydra, Leech, Ibis, Kangaroo],
});
