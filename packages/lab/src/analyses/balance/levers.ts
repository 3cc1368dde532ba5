import { Random } from "@war/core";
import type { Job } from "../../job/job.ts";
import { patchOf, type Knob } from "../../knobs.ts";
import { duelLineups } from "../../lineups.ts";
import { duelsTask } from "../../search/duels.ts";
import { clamp } from "./settings.ts";

/** A knob, with what turning it does. */
export interface Lever extends Knob {
  /** The animal that it makes stronger or weaker: its own, or for a summoned one's knob, its summoner. */
  readonly owner: number;
  /** What one copy of the owner gains in a duel as the knob's logarithm grows by 1. It is never 0. */
  readonly effect: number;
}

/** The factor by which a knob is turned each way to measure it. */
const SWING = 1.4;
/** A knob whose effect does not show among random teams may still have one among good teams. */
const LEAST_EFFECT = 0.005;

/** Plays the same random duels with each knob turned down and up. The search then knows which way is stronger. */
export async function measureLevers(job: Job, knobs: readonly Knob[], duels: number): Promise<Lever[]> {
  const { names } = job.scope;
  const teams = job.space.drawTeams(new Random(job.scope.seed, 2), 2 * duels);
  const lineups = duelLineups(
    duels,
    (duel) => teams[duel] ?? [],
    (duel) => teams[duels + duel] ?? [],
  );
  // For each animal and duel: how many more copies the first team has than the second.
  const copies = (animal: number, team = 0): number => teams[team]?.filter((each) => each === animal).length ?? 0;
  const edges = names.map((_, animal) =>
    Int8Array.from({ length: duels }, (_, duel) => copies(animal, duel) - copies(animal, duels + duel)),
  );

  const slopes = knobs.map(() => new Float64Array(names.length));
  const tasks = knobs.flatMap((knob, index) => {
    const step = Math.sign(knob.value);
    const low = clamp(knob, step * Math.max(1, Math.min(step * knob.value - 1, (step * knob.value) / SWING)));
    const high = clamp(knob, step * Math.max(step * knob.value + 1, step * knob.value * SWING));
    const span = Math.log(high / low);
    if (knob.key === "cost" && !knob.trait) return [];
    return [low, high].map((value, isHigh) => ({
      lineups,
      firstSeed: 0,
      patch: patchOf([knob], [value]),
      index,
      isHigh,
      span,
    }));
  });
  const sums = tasks.map(() => new Float64Array(names.length));
  await job.run(duelsTask, tasks, ({ gains }, task) => {
    sums[tasks.indexOf(task)] = Float64Array.from(edges, (edge) => slope(edge, gains));
  });
  tasks.forEach(({ index, isHigh, span }, task) => {
    const total = slopes[index] ?? new Float64Array();
    if (span !== 0)
      sums[task]?.forEach((sum, animal) => (total[animal] = (total[animal] ?? 0) + (isHigh ? sum : -sum) / span));
  });

  const typical = Math.max(LEAST_EFFECT, ...slopes.map((each) => Math.max(...each))) / 2;
  return knobs.map((knob, index) => {
    const effects = Array.from(slopes[index] ?? []);
    const sizes = effects.map(Math.abs);
    const owner = names.includes(knob.animal) ? names.indexOf(knob.animal) : sizes.indexOf(Math.max(...sizes));
    // A cost changes no battle, only which teams are legal, and a dearer animal has weaker allies.
    const effect = knob.key === "cost" && !knob.trait ? -typical : (effects[owner] ?? 0);
    return { ...knob, owner, effect: Math.abs(effect) < LEAST_EFFECT ? LEAST_EFFECT : effect };
  });
}

/** The least-squares slope of the gains on the edges. Both average 0, since the two teams are drawn alike. */
function slope(edges: Int8Array, gains: Float32Array): number {
  const squares = edges.reduce((sum, edge) => sum + edge ** 2, 0);
  return edges.reduce((sum, edge, duel) => sum + edge * (gains[duel] ?? 0), 0) / (squares || 1);
}
