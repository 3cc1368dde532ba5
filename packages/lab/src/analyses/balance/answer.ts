import type { Patch } from "@war/core";
import type { AllowanceOptions } from "../../job/allowance.ts";
import type { Answer, LabOptions } from "../../options.ts";
import type { SolveAnswer } from "../solve/answer.ts";

/** A knob, or several through `*`, with the values that it may be given. It may always stay as it is. */
export interface KnobRange {
  /** As in `Dragon.maxHp`, `Fox.Lucky.dodge` or `*.damage`. */
  readonly name: string;
  /** The least value to try. */
  readonly min?: number | undefined;
  /** The greatest value to try. */
  readonly max?: number | undefined;
}

/** What {@link Lab.balance} takes. */
export interface BalanceOptions extends LabOptions, AllowanceOptions {
  /**
   * The goal for every animal's pick rate: at least this. The default is 0.1, or 1 ÷ the number of animals if that is
   * less.
   */
  readonly minPick?: number | undefined;
  /** The goal for every team's chance of being picked: at most this. The default is 0.15. */
  readonly maxTeam?: number | undefined;
  /** The numbers to turn, in place of every `maxHp` and `damage`. A 0 stays as it is, and no number becomes 0. */
  readonly knobs?: readonly (string | KnobRange)[] | undefined;
  /** Animals or knobs that must stay as they are. */
  readonly lock?: readonly string[] | undefined;
  /** Only measure the game, and change nothing. */
  readonly check?: boolean | undefined;
}

/** One thing that a sound game must do. */
export interface Goal {
  /**
   * An animal's pick rate; the chance of the likeliest team; the share of draws between random teams; or the mean length
   * of those battles, in turns.
   */
  readonly kind: "pick" | "team" | "draws" | "length";
  /** The animal or the team, for the first two kinds. */
  readonly subject?: string;
  /** What was measured. */
  readonly value: number;
  /** The least that would do. */
  readonly min: number;
  /** The most that would do. */
  readonly max: number;
  /** Whether the value is within them. */
  readonly met: boolean;
}

/** One number that a patch changes. */
export interface KnobChange {
  /** The animal. */
  readonly animal: string;
  /** The trait, unless the number is the species' own. */
  readonly trait?: string;
  /** `maxHp`, `damage`, `cost`, or the trait's option. */
  readonly key: string;
  /** The old value. */
  readonly from: number;
  /** The new value. */
  readonly to: number;
}

/** The smallest patch that was found to meet the goals, or else the one that came nearest. It is `exact` if `after` is. */
export interface BalanceAnswer extends Answer {
  /** Whether `after` was measured to its end, and meets every goal. */
  readonly met: boolean;
  /** The changes, as {@link "@war/core"!Registry.patch | Registry.patch} takes them. */
  readonly patch: Patch;
  /** The same, number by number. */
  readonly changes: readonly KnobChange[];
  /** The patch notes: a line for each animal that changes, such as `Dragon: 40 → 14 HP, 4 → 3 damage`. */
  readonly notes: readonly string[];
  /** The sum of |ln(new ÷ old)| over the numbers that change. */
  readonly size: number;
  /** The game as it is. */
  readonly before: SolveAnswer;
  /**
   * The game with the patch, measured afresh. `solve` gives the same with that patch, the same seed and `solveBattles`.
   * If the job was stopped before any patch had been measured, it is the search's own rough view, and has not converged.
   */
  readonly after: SolveAnswer;
  /** The `battles` that `before` and `after` were given, if the budget was too small for a `solve` of the usual size. */
  readonly solveBattles?: number;
  /** Every goal, as the patched game fares. */
  readonly goals: readonly Goal[];
}
