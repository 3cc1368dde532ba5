// Measures from nothing whether good players pick every animal. Goals that are undecided get more battles while there are any.
import { Field } from "../../field/field.ts";
import { playMatrix } from "../../field/matrix.ts";
import { measure, picksOf, searchFor, skillOf, fieldCheckBattles } from "../../field/measure.ts";
import { ratesOf, type Rates } from "../../field/rates.ts";
import { EXACT, solveMatrix, solveWithDice, type Solved } from "../../field/shares.ts";
import type { Job } from "../../job/job.ts";
import { SEEDS } from "../../search/duels.ts";
import { isMeasured, verdictOn, type Goal, type GoalOptions } from "./goal.ts";
import { Limits } from "./limits.ts";
import { examineTempo, isHopeless, type Examination, type Plan } from "./plan.ts";
import { matrixTempo, UNKNOWN_TEMPO } from "./tempo.ts";
import { matrixUnbeaten, NOT_SOUGHT, unbeatenGoal } from "./unbeaten.ts";

export interface FieldExamination extends Examination {
  readonly field: Field;
  /** If its matrix was played. */
  readonly tempos: Solved["tempos"] | undefined;
}

/** The share of the battles that is kept to look for an unbeaten team, and the most that the smallest and the largest games need. */
const [FOR_UNBEATEN, LEAST_FOR_UNBEATEN, MOST_FOR_UNBEATEN] = [0.1, 100_000, 1_200_000];

/** @param before - That of the game without the patch, unless this is it. */
export async function examineField(
  job: Job,
  options: GoalOptions,
  plan: Plan,
  before?: FieldExamination,
): Promise<FieldExamination> {
  const { patch, number, battlesIfMissed } = plan;
  const patched = Object.keys(patch).length > 0 ? job.under(patch) : job;
  const limits = new Limits(patched, options);
  const field = new Field(patched, skillOf(options), number);
  const [start, seed] = [job.battles, field.random.int(SEEDS)];
  const mostForUnbeaten = Math.min(MOST_FOR_UNBEATEN, LEAST_FOR_UNBEATEN + patched.space.size ** 2);
  let isMissed = false;
  const left = (): number => Math.min(plan.left(), isMissed ? start + battlesIfMissed - job.battles : Infinity);
  const total = (): number => job.battles - start + left();
  const kept = (): number => Math.min(mostForUnbeaten, FOR_UNBEATEN * total());
  let [tempo, isTempoFinal] = [UNKNOWN_TEMPO, false];
  let unbeaten: Goal | undefined;
  const isOpen = (): boolean => (unbeaten ?? NOT_SOUGHT).verdict === "undecided";
  const leftForPicks = (): number => left() - (isOpen() ? kept() : 0);
  const seekUnbeaten = async (): Promise<void> => {
    unbeaten =
      (await searchFor(field, unbeatenGoal(field, 0.8 * kept(), limits.count), left)) ?? unbeaten ?? NOT_SOUGHT;
  };
  const isDecided = (rates: Rates): boolean => {
    const goals = limits.judge(rates);
    const [open, settled] = isTempoFinal ? [goals, tempo] : [[...goals, ...tempo.filter(isMeasured)], []];
    isMissed =
      isHopeless(plan, job.battles - start, open, settled) ||
      verdictOn([...goals, ...tempo, unbeaten ?? NOT_SOUGHT]) === "missed";
    return goals.every(({ verdict }) => verdict !== "undecided") || left() <= 0;
  };
  // The walks have yet to try what the search for an unbeaten team finds, so the first look is not the last.
  const areWalksEnough = async (rates: Rates): Promise<boolean> => {
    const isEnough = isDecided(rates);
    if (unbeaten || left() <= 0) return isEnough;
    await seekUnbeaten();
    return false;
  };

  let solved: Solved | undefined;
  const isSolved = (found: Solved): boolean => {
    // A patch's tempo is judged against the game without it, so it comes from the matrix only if that does.
    if (!before || before.tempos) tempo = matrixTempo(before?.tempos ?? found.tempos, found.tempos, limits.count);
    return isDecided(found.rates) && (isMissed || tempo === UNKNOWN_TEMPO || verdictOn(tempo) !== "undecided");
  };
  await job.untilStopped(async () => {
    const matrix = await playMatrix(patched, Math.min(left(), fieldCheckBattles(job)), seed);
    if (matrix?.dicey.size === 0) {
      isSolved((solved = solveMatrix(patched, matrix, field.skill, EXACT)));
      unbeaten = matrixUnbeaten(patched, matrix, solved);
    } else if (matrix) solved = await solveWithDice(field, matrix, leftForPicks, isSolved);
    if (tempo === UNKNOWN_TEMPO) tempo = await examineTempo(job, patched, plan, seed, limits.count);
    isTempoFinal = true;
    if (matrix && solved) field.settle(matrix.teams, solved.shares);
    else await measure(field, leftForPicks, areWalksEnough);
    if (isOpen() && left() > 0 && (solved?.rates ?? ratesOf(field)).picks.some(({ teams }) => teams > 0))
      await seekUnbeaten();
  });
  const rates = solved?.rates ?? ratesOf(field);
  const goals = [...limits.judge(rates), unbeaten ?? NOT_SOUGHT, ...tempo];
  const exact = goals.every(({ low, high }) => low === high);
  return {
    ...picksOf(patched, rates),
    goals,
    verdict: verdictOn(goals),
    isMeasured: rates.picks.some(({ teams }) => teams > 0),
    exact,
    field,
    tempos: solved?.tempos,
  };
}
