import { endingsTask } from "../search/paired.ts";
import { crossTask } from "../analyses/census.ts";
import { challengeTask } from "../analyses/challenge.ts";
import { oddsTask } from "../analyses/odds-task.ts";
import { sampleTask } from "../analyses/sampling.ts";
import { columnsTask } from "../analyses/solve/scan.ts";
import { walkTask } from "../field/walk.ts";
import { probeTask } from "../job/audited.ts";
import { paceTask } from "../job/pace.ts";
import type { Task } from "../job/runner.ts";
import { runsTask, seasonTask } from "../runs/tasks.ts";
import { duelsTask } from "../search/duels.ts";

/** Every kind of task. A function cannot be posted to a thread, so its index in this list goes instead. */
export const TASKS: readonly Task["perform"][] = [
  challengeTask,
  columnsTask,
  crossTask,
  duelsTask,
  endingsTask,
  oddsTask,
  paceTask,
  probeTask,
  runsTask,
  sampleTask,
  seasonTask,
  walkTask,
];
