import { whole } from "../../checks.ts";
import { Status, type StatusOptions } from "./status.ts";

/** Its bearer takes indefensible damage at the end of each turn of its team. */
export class Poisoned extends Status {
  /** `"Poisoned"`. */
  override readonly name: string = "Poisoned";
  /** The damage of each tick. */
  readonly damage: number;

  /** By default, 1 damage a turn for the rest of the battle. */
  constructor(options: StatusOptions & { /** The damage of each tick. */ readonly damage?: number } = {}) {
    super(options);
    this.damage = whole("invalid-amount", "Poisoned's damage", options.damage ?? 1);
  }

  /** Deals the damage. */
  override tick(): void {
    this.bearer.takeDamage(this.damage);
  }
}

/** Its bearer neither attacks nor counts for special moves. */
export class Stunned extends Status {
  /** `"Stunned"`. */
  override readonly name: string = "Stunned";
  /** True. */
  override readonly preventsActing: boolean = true;

  /** By default, for one turn. */
  constructor({ turns = 1 }: StatusOptions = {}) {
    super({ turns });
  }
}

/** Soaks up damage of any kind, and ends when it is used up. */
export class Shielded extends Status {
  /** `"Shielded"`. */
  override readonly name: string = "Shielded";
  #absorbs: number | undefined;

  /** By default, it stops the whole of the next damage, however large. */
  constructor(options: StatusOptions & { /** The damage it soaks up in all. */ readonly absorbs?: number } = {}) {
    super(options);
    if (options.absorbs !== undefined)
      this.#absorbs = whole("invalid-amount", "Shielded's absorbs", options.absorbs, 1);
  }

  /** Lets through what it cannot soak up. */
  override modifyDamageTaken(damage: number): number {
    if (damage === 0) return 0;
    const left = this.#absorbs ?? damage;
    const absorbed = Math.min(left, damage);
    this.#absorbs = left - absorbed;
    if (this.#absorbs === 0) this.bearer.removeStatus(this);
    return damage - absorbed;
  }
}
