import type { Patch } from "@war/core";
import type { Picks } from "../../field/measure.ts";
import type { AllowanceOptions } from "../../job/allowance.ts";
import type { Answer, LabOptions } from "../../options/options.ts";
import type { Goal, GoalOptions, GoalVerdict } from "../check/goal.ts";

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
export interface BalanceOptions extends LabOptions, AllowanceOptions, GoalOptions {
  /** The numbers to turn, in place of HP, damage and those in sentences. A 0 stays as it is, and no number becomes 0. */
  readonly knobs?: readonly (string | KnobRange)[] | undefined;
  /** Animals or knobs that must stay as they are. */
  readonly lock?: readonly string[] | undefined;
  /** An earlier answer's patch, to carry on from. With `check`, it only names the numbers to try for `fragile`. */
  readonly from?: Patch | undefined;
  /** Only measure the game, and change nothing. */
  readonly check?: boolean | undefined;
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
  /** The cards that miss their goal whatever their numbers. They are left as they were: change their ability or their cost. */
  readonly unmendable: readonly string[];
  /** The game as it is, with its goals. In a game with a shop it has only those. */
  readonly before: Picks & { /** How it fares. */ readonly goals: readonly Goal[] };
  /** The game with the patch, measured afresh. */
  readonly after: Picks;
  /** The fragile numbers that were found. They are looked for only in a game that meets its goals. */
  readonly fragile: readonly FragileNumber[];
  /** How many steps of a changed number were tried for that, and how many there are. */
  readonly fragileSteps: { /** Those tried. */ readonly tried: number; /** All of them. */ readonly total: number };
}
