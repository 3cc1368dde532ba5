import type { Patch } from "@war/core";
import type { BattlesLeft, Picks } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { isOutOfReach, verdictOn, type Goal, type GoalVerdict } from "./goal.ts";
import { tempoGoals } from "./tempo.ts";

/** How a game fares under one patch. */
export interface Examination extends Picks {
  readonly goals: readonly Goal[];
  readonly verdict: GoalVerdict;
  /** False if it had too few battles to say anything of the cards. */
  readonly isMeasured: boolean;
  /** Whether every figure is. */
  readonly exact: boolean;
}

export interface Plan {
  readonly patch: Patch;
  readonly left: BattlesLeft;
  /** Each examination of a job has another, so that none shares its luck with the search that chose its patch. */
  readonly number: number;
  /** Once a goal is missed the verdict is known, and the others are measured only until this many battles are played. */
  readonly battlesIfMissed: number;
  /** Whether only a pass is of use, so that it gives up as soon as one is unlikely. */
  readonly givesUp: boolean;
}

/** Whether to give up after the battles that are `played`. The `settled` goals will get no more. */
export function isHopeless(plan: Plan, played: number, goals: readonly Goal[], settled: readonly Goal[]): boolean {
  const done = played / (played + Math.max(0, plan.left()));
  return plan.givesUp && (verdictOn(settled) !== "met" || goals.some((goal) => isOutOfReach(goal, done)));
}

/** The share of an examination's battles that goes to draws and length, and the most that they need. */
const [FOR_TEMPO, MOST_FOR_TEMPO] = [0.02, 50_000];
/** If they are undecided, they get so many times more, once. */
const RETRY = 6;

export async function examineTempo(
  job: Job,
  patched: Job,
  { patch, left }: Plan,
  seed: number,
  goals: number,
): Promise<Goal[]> {
  const battles = Math.min(MOST_FOR_TEMPO, FOR_TEMPO * left());
  const tempo = await tempoGoals(job, patched, patch, { battles, seed, goals });
  return verdictOn(tempo) === "undecided"
    ? tempoGoals(job, patched, patch, { battles: RETRY * battles, seed, goals })
    : tempo;
}
