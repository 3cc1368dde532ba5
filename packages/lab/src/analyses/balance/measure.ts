import type { Patch, Random } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { meanOf } from "../../math/statistics.ts";
import { SEEDS } from "../../search/duels.ts";
import { playAll, type Endings } from "../../search/paired.ts";
import { pack } from "../../teams/lineups.ts";
import type { Goal } from "../check/goal.ts";
import { drawsIn, tempoGoals } from "../check/tempo.ts";
import { scaleOf, type Gauge } from "./gauges.ts";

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
  /** The goals under a patch, roughly. It measures until that `isEnough`, or more would not pay. With too few battles there are none. */
  read(
    patch: Patch,
    left: BattlesLeft,
    isEnough: (goals: readonly Goal[]) => boolean,
  ): Promise<readonly Goal[] | undefined>;
  /** For each trial and each of its patches, how the gauges would move from those of the `present` patch. Those that there are no battles for are left out. */
  foresee(present: Patch, trials: readonly Trial[], gauges: readonly Gauge[], left: BattlesLeft): Promise<number[][][]>;
}

/** A move within so many standard errors of 0 is taken for none. */
const LUCK = 1.5;
/** For each patch that is tried on paired battles. They tell a move of about a quarter of the scale. */
export const DUELS = 1000;
/** The battles on which each is tried for draws and length. Draws are rare, so they get four times as many while they are too common. */
const FOR_TEMPO = 2500;
/** They tell draws and length to about a quarter of their leeway. */
const TEMPO_BATTLES = 40_000;

/** A measured move, less as much as luck may explain. Among a card's many trials, the luckiest would else win. */
export function shrunk(move: number, variance: number): number {
  return move && move * Math.max(0, 1 - (LUCK ** 2 * variance) / move ** 2);
}

/** By how much the mean of some paired results changed. */
export function changeIn(before: ArrayLike<number>, after: ArrayLike<number>): number {
  const { mean, variance } = meanOf(Array.from(after, (value, at) => value - (before[at] ?? 0)));
  return shrunk(mean, variance);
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

/** How each patch would move the gauges of draws and length, which are about battles between random teams. */
export async function foreseeTempo(
  job: Job,
  { space }: Job,
  present: Patch,
  { card, patches }: Trial,
  gauges: readonly Gauge[],
  random: Random,
): Promise<Shifts[]> {
  const animal = job.scope.names.indexOf(card);
  const share = space.shares()[animal];
  if (!share) return [];
  const isUrgent = gauges.some(({ goal }) => goal.kind === "draws" && !goal.met);
  const teams = space.drawTeams(random, FOR_TEMPO * (isUrgent ? 4 : 1), animal).flatMap((holder, at) => {
    const [other = []] = space.drawTeams(random, 1);
    return at % 2 === 0 ? [holder, other] : [other, holder];
  });
  const battles = { lineups: pack(teams, job.scope.teamSize), firstSeed: random.int(SEEDS) };
  const [before, ...after] = (await playAll(
    job,
    [present, ...patches].map((patch) => ({ ...battles, patch })),
  )) as [Endings, ...Endings[]];
  const shiftOf = (kind: Goal["kind"], old: ArrayLike<number>, now: ArrayLike<number>): number => {
    const scale = scaleOf(gauges.find(({ goal }) => goal.kind === kind)?.goal as Goal);
    return scale((1 - (1 - share) ** 2) * changeIn(old, now)) - scale(0);
  };
  return after.map((endings) => ({
    draws: shiftOf("draws", drawsIn(before), drawsIn(endings)),
    length: shiftOf("length", before.turns, endings.turns),
  }));
}
