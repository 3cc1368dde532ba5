import { checkOptions, flag, whole } from "../../checks.ts";
import { Status, STATUS_OPTIONS, type StatusOptions } from "./status.ts";

const POISONED_OPTIONS = ["damage", ...STATUS_OPTIONS];
const SHIELDED_OPTIONS = ["absorbs", ...STATUS_OPTIONS];
const BOOSTED_OPTIONS = ["damage", "maxHp", "endsWithSource", ...STATUS_OPTIONS];

/** Checks a ready-made status's options, and returns those that every status takes. */
function timing(name: string, options: StatusOptions, known: readonly string[], turns?: number): StatusOptions {
  checkOptions(name, options, known);
  return { turns: options.turns ?? turns, fromNextTurn: options.fromNextTurn };
}

/**
 * Its bearer takes indefensible damage at the end of each turn of its team.
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry, Poisoned } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * class Viper extends Animal {
 *   static readonly species = { name: "Viper", maxHp: 20, damage: 1 };
 *
 *   override strike(target: Animal, damage: number): void {
 *     super.strike(target, damage);
 *     target.addStatus(new Poisoned({ damage: 2, turns: 3 }));
 *   }
 * }
 *
 * const registry = new Registry().use(animals, { name: "duel", rules: { teamSize: 1 } });
 * const game = new Game({ registry, teams: [[Viper], ["Dog"]] });
 *
 * // The Dog loses 1 to the bite, and 2 at the end of its own turn.
 * game.playTurn();
 * game.playTurn();
 * console.log(game.teams[1].at(0)?.hp); // 27
 * ```
 */
export class Poisoned extends Status {
  /** `"Poisoned"`. */
  override readonly name: string = "Poisoned";
  /** The damage of each tick. */
  readonly damage: number;

  /**
   * By default, 1 damage a turn for the rest of the battle.
   *
   * @throws {@link WarError} `invalid-amount` unless `damage` is a whole number, 0 or more.
   */
  constructor(options: StatusOptions & { /** The damage of each tick. */ readonly damage?: number } = {}) {
    super(timing("Poisoned", options, POISONED_OPTIONS));
    this.damage = whole("invalid-amount", "Poisoned's damage", options.damage ?? 1);
  }

  /** Deals the damage. */
  override tick(): void {
    this.bearer.takeDamage(this.damage);
  }
}

/**
 * Its bearer neither attacks nor counts for special moves.
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry, Stunned } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * class Eel extends Animal {
 *   static readonly species = { name: "Eel", maxHp: 20, damage: 2 };
 *
 *   override onBattleStart(): void {
 *     this.enemies.nearest(this.position)?.addStatus(new Stunned({ turns: 2 }));
 *   }
 * }
 *
 * const registry = new Registry().use(animals, { name: "duel", rules: { teamSize: 1 } });
 * const game = new Game({ registry, teams: [[Eel], ["Dog"]] });
 *
 * // The Dog's turn passes without a bite.
 * game.playTurn();
 * game.playTurn();
 * console.log(game.teams[0].at(0)?.hp); // 20
 * ```
 */
export class Stunned extends Status {
  /** `"Stunned"`. */
  override readonly name: string = "Stunned";
  /** True. */
  override readonly preventsActing: boolean = true;

  /** It costs its bearer `turns` attacks, by default one. */
  constructor(options: StatusOptions = {}) {
    super(timing("Stunned", options, STATUS_OPTIONS, 1));
  }
}

/**
 * Soaks up damage of any kind, and ends when it is used up.
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry, Shielded } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * class Snail extends Animal {
 *   static readonly species = { name: "Snail", maxHp: 20, damage: 2 };
 *
 *   override onBattleStart(): void {
 *     this.addStatus(new Shielded({ absorbs: 3 }));
 *   }
 * }
 *
 * const registry = new Registry().use(animals, { name: "duel", rules: { teamSize: 1 } });
 * const game = new Game({ registry, teams: [[Snail], ["Dog"]] });
 *
 * // The shield soaks up 3 of the Dog's 5, and is gone.
 * game.playTurn();
 * game.playTurn();
 * console.log(game.teams[0].at(0)?.hp, game.teams[0].at(0)?.statuses.length); // 18 0
 * ```
 */
export class Shielded extends Status {
  /** `"Shielded"`. */
  override readonly name: string = "Shielded";
  #absorbs: number | undefined;

  /**
   * By default, it stops the whole of the next damage, however large.
   *
   * @throws {@link WarError} `invalid-amount` if `absorbs` is given and is not a whole number, 1 or more.
   */
  constructor(options: StatusOptions & { /** The damage it soaks up in all. */ readonly absorbs?: number } = {}) {
    super(timing("Shielded", options, SHIELDED_OPTIONS));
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

/** What {@link Boosted} takes. */
export interface BoostedOptions extends StatusOptions {
  /** What it adds to its bearer's damage. It may be negative. */
  readonly damage?: number;
  /** What it adds to its bearer's max HP. It may be negative. */
  readonly maxHp?: number;
  /** Whether it ends when its source dies. For a boost that follows the board, use {@link Aura}. */
  readonly endsWithSource?: boolean;
}

/**
 * A buff or a debuff. It shows in its bearer's `damage` and `maxHp`, which stop at 0 and 1, and is undone
 * exactly when it ends. More max HP does not heal; less cuts the HP above it. A second from the same source replaces
 * the first, so extend this class for boosts that should stack or have a name of their own.
 *
 * @example
 * ```ts
 * import { Animal, Boosted, Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * class Lion extends Animal {
 *   static readonly species = { name: "Lion", maxHp: 20, damage: 3 };
 *
 *   override onBattleStart(): void {
 *     for (const ally of this.allies.living()) ally.addStatus(new Boosted({ damage: 1, endsWithSource: true }));
 *   }
 * }
 *
 * const registry = new Registry().use(animals, { name: "pairs", rules: { teamSize: 2 } });
 * const game = new Game({ registry, teams: [[Lion, "Dog"], ["Cat", "Cat"]] });
 *
 * // The Dog's 5 is 6 for as long as the Lion lives.
 * game.playTurn();
 * console.log(game.teams[0].at(1)?.damage); // 6
 * ```
 */
export class Boosted extends Status {
  /** `"Boosted"`. */
  override readonly name: string = "Boosted";
  /** Whether it ends when its source dies. */
  override readonly endsWithSource: boolean;
  /** What it adds to its bearer's damage. */
  readonly damage: number;
  /** What it adds to its bearer's max HP. */
  readonly maxHp: number;

  /**
   * By default, it lasts for the rest of the battle.
   *
   * @throws {@link WarError} `invalid-amount` unless `damage` and `maxHp` are whole numbers, and `invalid-argument` for
   * an unknown option.
   */
  constructor(options: BoostedOptions = {}) {
    super(timing("Boosted", options, BOOSTED_OPTIONS));
    this.endsWithSource = flag("invalid-argument", "Boosted's endsWithSource", options.endsWithSource ?? false);
    this.damage = whole("invalid-amount", "Boosted's damage", options.damage ?? 0, Number.MIN_SAFE_INTEGER);
    this.maxHp = whole("invalid-amount", "Boosted's maxHp", options.maxHp ?? 0, Number.MIN_SAFE_INTEGER);
  }
}
