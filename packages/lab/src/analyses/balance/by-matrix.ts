// Among few teams nothing need be guessed: a change replays the matchups that hold its card, and the field is solved again.
import type { Patch } from "@war/core";
import { Matrix } from "../../field/matrix.ts";
import { skillOf } from "../../field/measure.ts";
import { ROUGH, solveMatrix } from "../../field/shares.ts";
import type { Job } from "../../job/job.ts";
import { ranges } from "../../job/scheduler.ts";
import type { GoalOptions } from "../check/goal.ts";
import { Limits } from "../check/limits.ts";
import { matrixTempo } from "../check/tempo.ts";
import { matrixUnbeaten } from "../check/unbeaten.ts";
import type { Forecaster } from "./forecast.ts";
import { gaugesOf, MARGIN } from "./gauges.ts";

/** With dice, a matrix is rolled until it has about this many battles. Its rates are then known to within the margin. */
const BATTLES = 20_000;
/** With no dice a check agrees exactly. But with no margin, a goal that is missed by a hair would not be worth a step. */
const LEAST_MARGIN = 0.1;
/** So many patches are in play at once, so that the threads go on while one is being solved. */
const AT_ONCE = 4;

export function byMatrix(job: Job, options: GoalOptions): Forecaster {
  const [rolls, { seed }] = [Math.round(BATTLES / job.space.size ** 2) || 1, job.scope];
  const playAll = (patched: Job): Promise<Matrix> => {
    const matrix = new Matrix(patched.space.teams());
    return matrix.play(patched, matrix.cellsWith(() => true), rolls, seed); // prettier-ignore
  };
  let unpatched: Matrix | undefined;
  const levelsOf = (patched: Job, matrix: Matrix): number[] => {
    const solved = solveMatrix(patched, matrix, skillOf(options), ROUGH);
    return gaugesOf([
      ...new Limits(patched, options).judge(solved.rates),
      matrixUnbeaten(patched, matrix, solved),
      ...matrixTempo([(unpatched ?? matrix).tempo], solved.tempos),
    ]).map(({ level }) => level);
  };
  // A search in a dead end tries the same patches again.
  const known = new Map<string, number[]>();
  let present: { key: string; patched: Job; matrix: Matrix } | undefined;

  const forecast: Forecaster["forecast"] = async ({ card, patches }) => {
    const [now = {}] = patches;
    unpatched ??= await playAll(job);
    if (present?.key !== JSON.stringify(now)) {
      const patched = job.under(now);
      present = { key: JSON.stringify(now), patched, matrix: await playAll(patched) };
      known.set(present.key, levelsOf(patched, present.matrix));
    }
    const { patched, matrix } = present;
    const cells = matrix.cellsWith((team) => team.includes(job.scope.names.indexOf(card)));
    const play = async (patch: Patch): Promise<number[]> => {
      if (patch[card]?.cost === now[card]?.cost)
        return levelsOf(patched, await matrix.without(cells).play(job, cells, rolls, seed, patch));
      // Another cost makes other teams legal.
      const other = job.under(patch);
      return levelsOf(other, await playAll(other));
    };
    const fresh = patches.filter((patch) => !known.has(JSON.stringify(patch)));
    for (const { from, to } of ranges(fresh.length, AT_ONCE))
      await Promise.all(
        fresh.slice(from, to).map(async (patch) => known.set(JSON.stringify(patch), await play(patch))),
      );
    const [before = [], ...after] = patches.map((patch) => known.get(JSON.stringify(patch)) ?? []);
    return after.map((levels) => levels.map((level, at) => level - (before[at] ?? 0)));
  };
  return {
    get margin() {
      return job.hasDice ? MARGIN / 2 : LEAST_MARGIN;
    },
    battles: rolls * job.space.size ** 2,
    forecast,
  };
}
