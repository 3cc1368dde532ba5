// What the balancer knows a game by: what good players pick, or if it has a shop, its cards' gains.
import { FEW_TEAMS } from "../../field/matrix.ts";
import { fieldCheckBattles } from "../../field/measure.ts";
import type { Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { isOverRuns } from "../../runs/trial.ts";
import type { GoalOptions } from "../check/goal.ts";
import { checkLimits } from "../check/limits.ts";
import { examineField, type FieldExamination } from "../check/of-field.ts";
import { examineRuns, runCheckBattles } from "../check/of-runs.ts";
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
  /** The battles of a reading that only has to show what to change next. */
  readonly rough: number;
  /** Measures the game from nothing. The first setting must be the game's own. */
  read(setting: Setting, plan: Plan): Promise<Reading>;
}

/** As shares of a check. Bots spend a third of theirs on learning. */
const [ROUGH_FIELD, ROUGH_RUNS] = [0.4, 0.7];

export function measureOf(job: Job, knobs: readonly Knob[], options: GoalOptions): Measure {
  if (isOverRuns(job)) {
    const [check, forecasterAfter] = [runCheckBattles(job, options), byRuns(job, knobs)];
    const read: Measure["read"] = async (setting, plan) => {
      const found = await examineRuns(job, options, plan);
      return { ...found, setting, forecaster: forecasterAfter(setting, found) };
    };
    return { check, rough: ROUGH_RUNS * check, read };
  }
  checkLimits(job, options);
  const [check, matrix] = [fieldCheckBattles(job), byMatrix(job, options)];
  let first: FieldExamination | undefined;
  const unbeaten: (readonly string[])[] = [];
  const read: Measure["read"] = async (setting, plan) => {
    const found = await examineField(job, options, plan, first);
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
  return { check, rough: ROUGH_FIELD * check, read };
}
