// Battles stay battles: a patch may not make those between random teams much longer, shorter or more often drawn.
import { Random, type Patch } from "@war/core";
import type { Tempo } from "../../field/matrix.ts";
import type { Job } from "../../job/job.ts";
import { pack } from "../../teams/lineups.ts";
import { criticalT, criticalZ, marginOf, meanOf } from "../../math/statistics.ts";
import { goal, type Band, type Goal } from "./goal.ts";
import { playAll, type Endings } from "../../search/paired.ts";

const MAX_DRAWS = 0.05;
/** Where there are more, they may not grow. No interval can show that of draws that stay as they are, so this much is let pass. */
const DRAWS_LEEWAY = 0.15;
const LENGTH_LEEWAY = 0.25;

/** Each goal's limits, by the value in the unpatched game. */
const BANDS = {
  draws: (old: number): Band => ({ min: 0, max: Math.max(MAX_DRAWS, (1 + DRAWS_LEEWAY) * old) }),
  length: (old: number): Band => ({ min: (1 - LENGTH_LEEWAY) * old, max: (1 + LENGTH_LEEWAY) * old }),
};

/** Before any battle is played. */
export const UNKNOWN_TEMPO: readonly Goal[] = [
  goal("draws", 0, { low: 0, high: 1 }, { min: 0, max: MAX_DRAWS }),
  goal("length", 0, { low: 0, high: 1 }, { min: 0, max: 0 }),
];

export const drawsIn = ({ winners }: Endings): Float64Array =>
  Float64Array.from(winners, (winner) => Number(winner === 0));

/**
 * The goals on draws and on length. Their limits follow from the unpatched game on the same battles, so under a patch their
 * intervals are those of the difference.
 *
 * @param patched - The job under the patch, whose legal teams may be others.
 */
export async function tempoGoals(
  job: Job,
  patched: Job,
  patch: Patch,
  { battles, seed, goals }: { readonly battles: number; readonly seed: number; readonly goals: number },
): Promise<Goal[]> {
  const batchOf = ({ space, scope }: Job, under: Patch): Parameters<typeof playAll>[1][number] => {
    const teams = space.drawTeams(new Random(seed), 2 * Math.max(2, Math.floor(battles / 2)));
    return { lineups: pack(teams, scope.teamSize), firstSeed: seed, patch: under };
  };
  const batches = [batchOf(job, {}), ...(Object.keys(patch).length > 0 ? [batchOf(patched, patch)] : [])];
  const [before, now = before] = (await playAll(job, batches)) as [Endings, Endings?];
  const judge = (kind: keyof typeof BANDS, old: Float64Array, present: Float64Array): Goal => {
    const value = meanOf(present).mean;
    const { variance } = meanOf(now === before ? present : present.map((each, at) => each - (old[at] ?? 0)));
    const margin = marginOf(variance, present.length, criticalZ(goals));
    return goal(
      kind,
      value,
      { low: Math.max(0, value - margin), high: Math.min(kind === "draws" ? 1 : Infinity, value + margin) },
      BANDS[kind](meanOf(old).mean),
    );
  };
  return [
    judge("draws", drawsIn(before), drawsIn(now)),
    judge("length", Float64Array.from(before.turns), Float64Array.from(now.turns)),
  ];
}

/** The same from whole matrices, without the patch and with it. One that has dice comes as several copies. */
export function matrixTempo(before: readonly Tempo[], now: readonly Tempo[], goals = 1): Goal[] {
  return (["draws", "length"] as const).map((kind) => {
    const estimate = (copies: readonly Tempo[]): ReturnType<typeof meanOf> =>
      meanOf(copies.map((tempo) => tempo[kind]));
    const [old, { mean, variance }] = [estimate(before), estimate(now)];
    const doubt = (variance || 0) + (now === before ? 0 : old.variance || 0);
    const margin = doubt && criticalT(goals, Math.max(before.length, now.length)) * Math.sqrt(doubt);
    return goal(kind, mean, { low: Math.max(0, mean - margin), high: mean + margin }, BANDS[kind](old.mean));
  });
}
