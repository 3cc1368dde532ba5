// How a game is judged: by what good players pick, or if it has a shop, by its cards' gains.
import { FEW_TEAMS } from "../../field/matrix.ts";
import { usualFieldBattles } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { isOverRuns } from "../../runs/trial.ts";
import type { GoalOptions } from "../check/goal.ts";
import { checkLimits } from "../check/limits.ts";
import { examineField, type FieldExamination } from "../check/of-field.ts";
import { examineRuns, maxGainOf, usualRunBattles } from "../check/of-runs.ts";
import type { Examination, Plan } from "../check/plan.ts";
import { ByField } from "./by-field.ts";
import { ByMatrix } from "./by-matrix.ts";
import { ByRuns } from "./by-runs.ts";
import type { Measure } from "./measure.ts";

export interface Judge {
  /** The battles of a usual check. */
  readonly usual: number;
  /** Measures the game under a patch from nothing. The first time, there must be no patch. */
  examine(plan: Plan): Promise<Examination & { readonly measure: Measure }>;
}

export function judgeOf(job: Job, options: GoalOptions): Judge {
  if (isOverRuns(job)) {
    const examine: Judge["examine"] = async (plan) => {
      const found = await examineRuns(job, options, plan);
      return { ...found, measure: new ByRuns(job, maxGainOf(job, options), found.bots) };
    };
    return { usual: usualRunBattles(job, options), examine };
  }
  checkLimits(job, options);
  let first: FieldExamination | undefined;
  const examine: Judge["examine"] = async (plan) => {
    const found = await examineField(job, options, plan, first);
    first ??= found;
    const { field } = found;
    const isSmall = field.job.space.size <= FEW_TEAMS;
    return {
      ...found,
      measure: isSmall ? new ByMatrix(job, options, field) : new ByField(job, options, found),
    };
  };
  return { usual: usualFieldBattles(job), examine };
}
