import type { SkillOptions } from "../../field/measure.ts";
import type { Interval } from "../../math/statistics.ts";

/** What a sound game must do. Below, m is an animal's random rate: the share of all legal teams that hold it. */
export interface GoalOptions extends SkillOptions {
  /** The least pick rate of every animal. The default is m ÷ 4. */
  readonly minPick?: number | undefined;
  /** The greatest. The default is the lesser of 4m and 1 − (1 − m) ÷ 4, where m counts as at least the animals' mean. */
  readonly maxPick?: number | undefined;
  /** The greatest share of any line-up, in all its orders. The default is 0.25, or four times its random share if that is more. */
  readonly maxTeam?: number | undefined;
  /** In a game with a shop, in place of those: how many wins from 0 each card's gain may be. The default is 0.03 × the rounds. */
  readonly maxGain?: number | undefined;
}

/** A goal is met or missed only when its whole interval says so. */
export type GoalVerdict = "met" | "missed" | "undecided";

/** One thing that a sound game must do. Its interval is so wide that those of all the goals hold together 95 times in 100. */
export interface Goal extends Interval {
  /**
   * What `value` is: an animal's pick rate; the share of the commonest line-up; the score against the field of a team that no
   * team was found to beat, or 0 if there is none; the share of draws between random teams; those battles' mean turns;
   * or in a game with a shop, a card's gain.
   */
  readonly kind: "pick" | "team" | "unbeaten" | "draws" | "length" | "gain";
  /** The card or the team. */
  readonly subject?: string;
  /** That team's animals. */
  readonly team?: readonly string[];
  /** For a gain, the card's tier. */
  readonly tier?: number;
  /** For a gain, whether the card is an item. */
  readonly isItem?: boolean;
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

export interface Band {
  readonly min: number;
  readonly max: number;
}

export const WORST_FIRST: readonly GoalVerdict[] = ["missed", "undecided", "met"];

export function goal(
  kind: Goal["kind"],
  value: number,
  { low, high }: Interval,
  { min, max }: Band,
  about?: string | readonly string[],
): Goal {
  const verdict = high < min || low > max ? "missed" : low >= min && high <= max ? "met" : "undecided";
  return {
    kind,
    ...(typeof about === "string" ? { subject: about } : about && { subject: about.join(", "), team: about }),
    value,
    low,
    high,
    min,
    max,
    verdict,
    met: verdict === "met",
  };
}

/** Whether any battle bears on a goal. Until one does, its value means nothing, and its interval is all that there can be. */
export function isMeasured({ kind, low, high, max }: Goal): boolean {
  return kind === "gain" ? low !== -high || high <= max : kind === "length" ? max > 0 : high - low < 1;
}

export function verdictOn(goals: readonly Goal[]): GoalVerdict {
  return WORST_FIRST.find((verdict) => goals.some((each) => each.verdict === verdict)) ?? "met";
}

/** Good luck may move a value by this share of its interval's half: about one time in twenty. */
const LUCK = 0.5;

/** Whether a goal would not be met even with luck, by the interval of all the battles, of which the share `done` is played. */
export function isOutOfReach({ value, low, high, min, max }: Goal, done: number): boolean {
  const [width, luck] = [Math.sqrt(done), LUCK * Math.sqrt(1 - done)];
  return (
    value + luck * (high - value) - width * (value - low) < min ||
    value - luck * (value - low) + width * (high - value) > max
  );
}
