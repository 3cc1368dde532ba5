// What the balancer knows a game by: what good players pick, or if it has a shop, its cards' gains.
import { Random } from "@war/core";
import { FEW_TEAMS } from "../../field/matrix.ts";
import { fieldCheckBattles } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { isOverRuns } from "../../runs/trial.ts";
import type { GoalOptions } from "../check/goal.ts";
import { checkLimits } from "../check/limits.ts";
import { examineField, type FieldExamination } from "../check/of-field.ts";
import { examineRuns, maxGainOf, runCheckBattles } from "../check/of-runs.ts";
import type { Examination, Plan } from "../check/plan.ts";
import { byField } from "./by-field.ts";
import { byMatrix } from "./by-matrix.ts";
import { byRuns } from "./by-runs.ts";
import type { Forecaster } from "./forecast.ts";
import type { Setting } from "./settings.ts";

export interface Reading extends Examination {
  readonly setting: Setting;
  readonly forecaster: Forecaster;
}

export interface Measure {
  /** The battles that a check of this game is expected to take. */
  readonly check: number;
  /** The most that are worth playing for one patch of a search. */
  readonly attempt: number;
  /** Measures the game from nothing. The first setting must be the game's own. */
  read(setting: Setting, plan: Plan): Promise<Reading>;
}

/** In checks. A matrix tells so much in few battles that a patch which needs more is too near a limit to be worth having. */
export const [LONGEST_CHECK, LONGEST_BY_MATRIX] = [3, 0.5];
/** The game's own reading tells its maker which cards are wrong. So a miss does not end it before a small matrix has had a second look. */
const FIRST_READING = 500_000;

export function measureOf(job: Job, options: GoalOptions): Measure {
  if (isOverRuns(job)) {
    const random = new Random(job.scope.seed);
    const read: Measure["read"] = async (setting, plan) => {
      const { bots, ...found } = await examineRuns(job, options, plan);
      return { ...found, setting, forecaster: byRuns(job, bots, maxGainOf(job, options), random) };
    };
    const check = runCheckBattles(job, options);
    return { check, attempt: LONGEST_CHECK * check, read };
  }
  checkLimits(job, options);
  const [check, matrix] = [fieldCheckBattles(job), byMatrix(job, options)];
  let first: FieldExamination | undefined;
  const unbeaten: (readonly string[])[] = [];
  const read: Measure["read"] = async (setting, plan) => {
    const battlesIfMissed = Math.max(plan.battlesIfMissed, first ? 0 : FIRST_READING);
    const found = await examineField(job, options, { ...plan, battlesIfMissed }, first);
    first ??= found;
    unbeaten.unshift(
      ...found.goals.flatMap(({ kind, met, team }) => (kind === "unbeaten" && !met && team ? [team] : [])),
    );
    const { field } = found;
    return {
      ...found,
      setting,
      forecaster: field.job.space.size <= FEW_TEAMS ? matrix : byField(job, field, unbeaten),
    };
  };
  return { check, attempt: check * (job.space.size <= FEW_TEAMS ? LONGEST_BY_MATRIX : LONGEST_CHECK), read };
}
