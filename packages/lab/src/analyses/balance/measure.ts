import type { Patch, Random } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { meanOf } from "../../math/statistics.ts";
import { SEEDS } from "../../search/duels.ts";
import { playAll, type Endings } from "../../search/paired.ts";
import { duelLineups } from "../../teams/lineups.ts";
import type { Goal } from "../check/goal.ts";
import { drawsIn, tempoGoals } from "../check/tempo.ts";
import { distance, MARGIN, scaleOf, type Gauge } from "./gauges.ts";

/** Some patches to try for one card. Each is the present patch, with other numbers for that card or what it summons. */
export interface Trial {
  readonly card: string;
  readonly patches: readonly Patch[];
}

/** What the balancer knows a game by: its matrix, its field, or its bots' runs. */
export interface Measure {
  /** How far inside its goal a gauge must be. */
  readonly margin: number;
  /** Whether a trial takes so long that each number gets one step, and not several. */
  readonly isSlow: boolean;
  /** Whether it works out all that a change does, and not only what it does to its card. It then reads for itself, too. */
  readonly isThorough: boolean;
  /** The goals under a patch, roughly. It measures until that `isEnough`, or more would not pay. */
  read(patch: Patch, left: BattlesLeft, isEnough: (goals: readonly Goal[]) => boolean): Promise<readonly Goal[]>;
  /** For each trial and each of its patches, how the gauges of the last reading would move. Those that there are no battles for are left out. */
  foresee(trials: readonly Trial[], gauges: readonly Gauge[], left: BattlesLeft): Promise<number[][][]>;
}

/** A move that is within so many standard errors of 0 is taken for none. Among a card's many trials, luck would else win. */
export const SIGNIFICANT = 2.5;
/** For each patch that is tried on paired battles. They tell a move of about a quarter of the scale. */
export const DUELS = 1000;
/** They tell draws and length to about a quarter of their leeway. */
const TEMPO_BATTLES = 30_000;

/** By how much the mean of some results changed, if it clearly did. */
export function clearChange(before: ArrayLike<number>, after: ArrayLike<number>): number {
  const { mean, variance } = meanOf(Array.from(after, (value, at) => value - (before[at] ?? 0)));
  return mean ** 2 > SIGNIFICANT ** 2 * variance ? mean : 0;
}

/** Moves of gauges, by their kind. */
type Shifts = Partial<Record<Goal["kind"], number>>;

export function readTempo(job: Job, patched: Job, patch: Patch, random: Random, left: BattlesLeft): Promise<Goal[]> {
  return tempoGoals(job, patched, patch, {
    battles: Math.min(TEMPO_BATTLES, left() / 20),
    seed: random.int(SEEDS),
    goals: 1,
  });
}

/** What each patch does to the draws and length of random teams' battles. While those are far from their limits, it is not asked. */
export async function foreseeTempo(
  job: Job,
  { space }: Job,
  present: Patch,
  { card, patches }: Trial,
  gauges: readonly Gauge[],
  random: Random,
): Promise<Shifts[]> {
  const ofTempo = gauges.filter(({ goal: { kind } }) => kind === "draws" || kind === "length");
  const animal = job.scope.names.indexOf(card);
  const share = space.shares()[animal];
  if (!share || distance(ofTempo, MARGIN) === 0) return [];
  const lineups = duelLineups(
    space.drawTeams(random, 2 * DUELS, animal),
    space.drawTeams(random, 2 * DUELS),
    job.scope.teamSize,
  );
  const firstSeed = random.int(SEEDS);
  const [before, ...after] = (await playAll(
    job,
    [present, ...patches].map((patch) => ({ lineups, firstSeed, patch })),
  )) as [Endings, ...Endings[]];
  const presence = 1 - (1 - share) ** 2;
  return after.map((endings) =>
    Object.fromEntries(
      ofTempo.map(({ goal }) => {
        const change =
          goal.kind === "draws"
            ? clearChange(drawsIn(before), drawsIn(endings))
            : clearChange(before.turns, endings.turns);
        return [goal.kind, scaleOf(goal)(presence * change) - scaleOf(goal)(0)];
      }),
    ),
  );
}
