// Battles stay battles: a patch may not make those between random teams much longer, shorter or more often drawn.
import { Random, type Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import type { Matrix } from "../../field/matrix.ts";
import type { Job } from "../../job/job.ts";
import { pack } from "../../teams/lineups.ts";
import { SEEDS } from "../../search/duels.ts";
import { criticalZ, marginOf, meanOf } from "../../math/statistics.ts";
import type { Goal } from "./answer.ts";
import { goal, type Band } from "./goals.ts";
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
 * @param field - That of the game under the patch, whose legal teams may be others.
 */
export async function tempoGoals(
  job: Job,
  { job: patched, random }: Field,
  patch: Patch,
  battles: number,
  goals: number,
): Promise<Goal[]> {
  const seed = random.int(SEEDS);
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

/** The same from whole matrices, without the patch and with it. */
export function exactTempo(before: Matrix, { draws, turns }: Matrix): Goal[] {
  return [
    goal("draws", draws, { low: draws, high: draws }, BANDS.draws(before.draws)),
    goal("length", turns, { low: turns, high: turns }, BANDS.length(before.turns)),
  ];
}

/** What a tempo goal costs after a move of its value: 0 where it is at ease, and ever more steeply towards a limit. */
export function strainOn({ value, min, max }: Goal, move: number): number {
  const ease = min > 0 ? (min + max) / 2 : Math.min(value + move, 0.87 * max);
  const way = Math.abs(value + move - ease) / (max - ease);
  return way ** 2 + 12 * Math.max(0, way - 0.7) ** 2;
}

/** Whether a check on another seed might not find it met. */
export function isAtRisk({ kind, value, min, max }: Goal): boolean {
  const margin = (kind === "draws" ? 0.06 : 0.04) * (max - min);
  return value + margin > max || (min > 0 && value - margin < min);
}
