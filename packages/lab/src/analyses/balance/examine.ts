import type { Patch } from "@war/core";
import { Field } from "../../field/field.ts";
import { playMatrix, sharesOf, type Matrix } from "../../field/matrix.ts";
import {
  measure,
  picksOf,
  searchFor,
  skillOf,
  usualFieldBattles,
  type BattlesLeft,
  type Picks,
} from "../../field/measure.ts";
import { exactRates, ratesOf, type Rates } from "../../field/rates.ts";
import type { Job } from "../../job/job.ts";
import type { Team } from "../../teams/team.ts";
import type { BalanceOptions, Goal, GoalVerdict } from "./answer.ts";
import { isOutOfReach, Limits, verdictOn } from "./goals.ts";
import { exactTempo, tempoGoals, UNKNOWN_TEMPO } from "./tempo.ts";
import { exactUnbeaten, NOT_SOUGHT, unbeatenGoal } from "./unbeaten.ts";

/** How a game fares under one patch. */
export interface Examination extends Picks {
  readonly field: Field;
  readonly rates: Rates;
  /** The whole matrix, if that was played in place of the walks. Everything here is then exact. */
  readonly matrix: Matrix | undefined;
  readonly goals: readonly Goal[];
  readonly verdict: GoalVerdict;
  /** The strong team that nothing was found to beat, if there is one. */
  readonly unbeaten: Team | undefined;
}

interface Plan {
  readonly patch: Patch;
  readonly left: BattlesLeft;
  /** That of the game without the patch, unless this is it. */
  readonly before: Examination | undefined;
  /** Each examination of a job has another, so that none shares its luck with the search that chose its patch. */
  readonly number: number;
  /**
   * Once a goal is missed the verdict is known, and the others are measured only until this many battles are played. With 0,
   * only a pass is of use, and it also gives up on a goal that is too near its limit to be decided.
   */
  readonly battlesIfMissed: number;
}

// Shares of the battles, and the most that each part needs. If the goals on tempo are undecided, they get more once.
const [FOR_TEMPO, MOST_FOR_TEMPO] = [0.02, 100_000];
const RETRY = 4;
const [FOR_UNBEATEN, MOST_FOR_UNBEATEN] = [0.1, 1_200_000];

/** The share of its battles that an examination plays before it may give up. */
const LEAST_TRY = 0.25;

/** Measures every goal from nothing. Goals that are undecided get more battles while there are any. */
export async function examine(
  job: Job,
  options: BalanceOptions,
  { patch, left: allowed, before, number, battlesIfMissed }: Plan,
): Promise<Examination> {
  const patched = Object.keys(patch).length > 0 ? job.under(patch) : job;
  const limits = new Limits(patched, options);
  const field = new Field(patched, skillOf(options), number);
  const start = job.battles;
  let isMissed = false;
  const left = (): number => Math.min(allowed(), isMissed ? start + battlesIfMissed - job.battles : Infinity);
  const total = (): number => job.battles - start + left();
  const kept = (): number => Math.min(MOST_FOR_UNBEATEN, FOR_UNBEATEN * total());
  let tempo = UNKNOWN_TEMPO;
  let unbeaten: { goal: Goal; team?: Team } | undefined;
  const isOpen = (): boolean => (unbeaten?.goal ?? NOT_SOUGHT).verdict === "undecided";
  const seekUnbeaten = async (): Promise<void> => {
    unbeaten = (await searchFor(field, unbeatenGoal(field, 0.8 * kept(), limits.count), left)) ??
      unbeaten ?? { goal: NOT_SOUGHT };
  };
  const isEnough = async (rates: Rates): Promise<boolean> => {
    if (!unbeaten) {
      await seekUnbeaten();
      // The walks have yet to try what that found, so this look is not the last.
      return false;
    }
    const goals = limits.judge(rates);
    const done = (job.battles - start) / total();
    const isHopeless = battlesIfMissed === 0 && done > LEAST_TRY && goals.some((goal) => isOutOfReach(goal, done));
    isMissed = isHopeless || verdictOn([...goals, ...tempo, unbeaten.goal]) === "missed";
    return goals.every(({ verdict }) => verdict !== "undecided") || left() <= 0;
  };

  let exact: { matrix: Matrix; rates: Rates } | undefined;
  await job.untilStopped(async () => {
    // A patch's tempo is judged against the game without it, so it is exact only if that is.
    const mayBeExact = !before || before.matrix;
    const matrix = mayBeExact && (await playMatrix(patched, Math.min(left(), usualFieldBattles(job))));
    if (matrix) {
      const shares = sharesOf(matrix, field.skill);
      field.settle(matrix.teams, shares);
      exact = { matrix, rates: exactRates(patched, matrix.teams, shares) };
      unbeaten = exactUnbeaten(patched, matrix, shares);
      tempo = exactTempo(before?.matrix ?? matrix, matrix);
      return;
    }
    const battles = Math.min(MOST_FOR_TEMPO, FOR_TEMPO * total());
    tempo = await tempoGoals(job, field, patch, battles, limits.count);
    if (verdictOn(tempo) === "undecided") tempo = await tempoGoals(job, field, patch, RETRY * battles, limits.count);
    await measure(field, () => left() - (isOpen() ? kept() : 0), isEnough);
    if (isOpen() && left() > 0 && ratesOf(field).picks.some(({ teams }) => teams > 0)) await seekUnbeaten();
  });
  const rates = exact?.rates ?? ratesOf(field);
  const goals = [...limits.judge(rates), unbeaten?.goal ?? NOT_SOUGHT, ...tempo];
  return {
    ...picksOf(patched, rates),
    field,
    rates,
    matrix: exact?.matrix,
    goals,
    verdict: verdictOn(goals),
    unbeaten: unbeaten?.goal.met ? undefined : unbeaten?.team,
  };
}
