import { brand } from "../../brand.ts";
import { checkOptions, flag } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import type { Animal } from "./animal.ts";

/** What every status can be made with. */
export interface StatusOptions {
  /** How many turns of its bearer's team it lasts. If it prevents acting, how many attacks it costs. */
  readonly turns?: number | undefined;
  /**
   * Whether it neither ticks nor counts down in the turn in which it is added. By default, that is so only for a
   * status with no tick that an enemy gives after its bearer's attack, as in revenge. It has no bearing on how many attacks
   * a status that prevents acting costs.
   */
  readonly fromNextTurn?: boolean | undefined;
}

export const STATUS_OPTIONS = ["turns", "fromNextTurn"];

/** Ties a status to its bearer and its source, once. `isLate` is the default for `fromNextTurn`. */
export let attach: (status: Status, bearer: Animal, source: Animal | undefined, turn: number, isLate: boolean) => void;

/** Whether a status sits this turn out, since it was added in it with `fromNextTurn`. */
export let isWaiting: (status: Status, turn: number) => boolean;

/**
 * A lasting effect on one animal. Extend it, and hand a new instance to {@link Animal.addStatus}.
 *
 * @example
 * ```ts
 * import { Status } from "@war/core";
 *
 * export class Weakened extends Status {
 *   override readonly name = "Weakened";
 *   override turns = 2;
 *
 *   override modifyDamageDealt(damage: number): number {
 *     return Math.floor(damage / 2);
 *   }
 * }
 * ```
 */
export abstract class Status {
  /** Shown in events. The default is the class's name, which a minifier may change. */
  readonly name: string = this.constructor.name;
  /** The turns of its bearer's team that it has left, or the attacks if it prevents acting. Unlimited by default. */
  turns: number;
  /** Whether its bearer neither attacks nor counts for special moves. It still defends and reacts. */
  readonly preventsActing: boolean = false;
  /** Whether it ends when its source dies. */
  readonly endsWithSource: boolean = false;
  #bearer: Animal | undefined;
  #source: Animal | undefined;
  readonly #fromNextTurn: boolean | undefined;
  #sitsOut = -1;

  static {
    brand(this.prototype);
    attach = (status, bearer, source, turn, isLate) => {
      if (status.#bearer) {
        const advice = "Make a new one for each addStatus().";
        throw new WarError("invalid-argument", `This ${status.name} was added before. ${advice}`);
      }
      status.#bearer = bearer;
      status.#source = source;
      if (status.#fromNextTurn ?? isLate) status.#sitsOut = turn;
    };
    isWaiting = (status, turn) => status.#sitsOut === turn;
  }

  /**
   * A status does nothing until it is added to an animal, and can be added only once. A subclass with options of its own
   * keeps them, and passes on only these.
   *
   * @throws {@link WarError} `invalid-argument` for an option that is unknown or wrong.
   */
  constructor(options: StatusOptions = {}) {
    checkOptions(new.target.name, options, STATUS_OPTIONS);
    this.turns = options.turns ?? Infinity;
    if (options.fromNextTurn !== undefined)
      this.#fromNextTurn = flag("invalid-argument", "fromNextTurn", options.fromNextTurn);
  }

  /**
   * The animal it is on.
   *
   * @throws {@link WarError} `invalid-argument` if the status has not been added to an animal yet.
   */
  get bearer(): Animal {
    if (!this.#bearer)
      throw new WarError("invalid-argument", `${this.name} has no bearer until it is added to an animal.`);
    return this.#bearer;
  }

  /** The animal that applied it. Damage that the status does belongs to this animal, even if it is dead. */
  get source(): Animal | undefined {
    return this.#source;
  }

  /** Runs at the end of each turn of its bearer's team, before {@link turns} counts down. */
  tick(): void {}

  /** Runs when its bearer's moment to attack comes, before {@link preventsActing} is read. */
  beforeAttack(): void {}

  /** Changes the damage of each strike its bearer makes. */
  modifyDamageDealt(damage: number): number {
    return damage;
  }

  /** Changes all damage its bearer is about to take, after any defence, and indefensible damage too. */
  modifyDamageTaken(damage: number): number {
    return damage;
  }
}
