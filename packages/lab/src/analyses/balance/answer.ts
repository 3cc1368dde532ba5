import type { Patch } from "@war/core";
import type { Picks, SkillOptions } from "../../field/measure.ts";
import type { AllowanceOptions } from "../../job/allowance.ts";
import type { Answer, LabOptions } from "../../options/options.ts";
import type { Interval } from "../../math/statistics.ts";

/** A knob, or several through `*`, with the values that it may be given. It may always stay as it is. */
export interface KnobRange {
  /** As in `Dragon.maxHp`, `Fox.Lucky.dodge` or `*.damage`. */
  readonly name: string;
  /** The least value to try. */
  readonly min?: number | undefined;
  /** The greatest value to try. */
  readonly max?: number | undefined;
}

/** What {@link Lab.balance} takes. Below, m is an animal's random rate: the share of all legal teams that hold it. */
export interface BalanceOptions extends LabOptions, AllowanceOptions, SkillOptions {
  /** The least pick rate of every animal. The default is m ÷ 4. */
  readonly minPick?: number | undefined;
  /** The greatest. The default is the lesser of 4m and 1 − (1 − m) ÷ 4, where m counts as at least the animals' mean. */
  readonly maxPick?: number | undefined;
  /** The greatest share of any line-up, in all its orders. The default is 0.25, or four times its random share if that is more. */
  readonly maxTeam?: number | undefined;
  /** The numbers to turn, in place of HP, damage and those in sentences. A 0 stays as it is, and no number becomes 0. */
  readonly knobs?: readonly (string | KnobRange)[] | undefined;
  /** Animals or knobs that must stay as they are. */
  readonly lock?: readonly string[] | undefined;
  /** An earlier answer's patch, to carry on from. With `check`, it only names the numbers to try for `fragile`. */
  readonly from?: Patch | undefined;
  /** Only measure the game, and change nothing. */
  readonly check?: boolean | undefined;
}

/** A goal is met or missed only when its whole interval says so. */
export type GoalVerdict = "met" | "missed" | "undecided";

/** One thing that a sound game must do. Its interval is so wide that those of all the goals hold together 95 times in 100. */
export interface Goal extends Interval {
  /**
   * What `value` is: an animal's pick rate; the share of the commonest line-up; the score against the field of a team that no
   * team was found to beat, or 0 if there is none; the share of draws between random teams; or those battles' mean turns.
   */
  readonly kind: "pick" | "team" | "unbeaten" | "draws" | "length";
  /** The animal or the team. */
  readonly subject?: string;
  /** What was measured. */
  readonly value: number;
  /** The least that would do. */
  readonly min: number;
  /** The most that would do. */
  readonly max: number;
  /** What its interval says. */
  readonly verdict: GoalVerdict;
  /** Whether that is `"met"`. */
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

/** A changed number of which one more step would clearly miss a goal. `from` is its value in the patch. */
export interface FragileNumber extends KnobChange {
  /** The goal that would be missed. */
  readonly goal: Goal;
}

/** A patch that was found to meet the goals, or else the one that came nearest. */
export interface BalanceAnswer extends Answer {
  /** Missed if any goal is, and else undecided if any is. */
  readonly verdict: GoalVerdict;
  /** Whether that is `"met"`. */
  readonly met: boolean;
  /** Every goal, as the patched game fares. */
  readonly goals: readonly Goal[];
  /** The changes, as {@link "@war/core"!Registry.patch | Registry.patch} takes them. */
  readonly patch: Patch;
  /** The same, number by number. */
  readonly changes: readonly KnobChange[];
  /** The patch notes: a line for each animal that changes, such as `Dragon: 40 → 14 HP, 4 → 3 damage`. */
  readonly notes: readonly string[];
  /** The sum of |ln(new ÷ old)| over the numbers that change. */
  readonly size: number;
  /** The game as it is, with its goals. */
  readonly before: Picks & { /** How it fares. */ readonly goals: readonly Goal[] };
  /** The game with the patch, measured afresh. */
  readonly after: Picks;
  /** The fragile numbers that were found. They are looked for only in a game that meets its goals. */
  readonly fragile: readonly FragileNumber[];
  /** How many steps of a changed number were tried for that, and how many there are. */
  readonly fragileSteps: { /** Those tried. */ readonly tried: number; /** All of them. */ readonly total: number };
}
