import { Random, type Patch } from "@war/core";
import type { Job } from "../job/job.ts";
import { add, duelLineups, pairPoints, swapSeats } from "../teams/lineups.ts";
import { checkBetween } from "../options/checks.ts";
import type { SamplingOptions } from "../options/options.ts";
import type { Scope, Simulator } from "../engines/simulator.ts";
import { marginOf, Z_95 } from "../math/statistics.ts";
import { carry } from "../teams/carry.ts";
import { FIRST_CHANGED, type Changed } from "../teams/team.ts";
import { equip, itemsOf, pickMember } from "./equip.ts";

/** A sampled score, with its 95% interval. */
export interface Estimate {
  /** The mean, from 0 to 1: a win is 1 and a draw ½. */
  readonly score: number;
  /** The interval's lower end. */
  readonly low: number;
  /** The interval's upper end. */
  readonly high: number;
}

// A sample is a pair of teams, played in both seats. The two battles are not independent, so the pair is the unit.
const PAIRS_PER_BATCH = 1024;
/** The first batch is played in parts, from one of this size, so that even a slow game soon has a rough answer. */
const LEAST_PAIRS = 16;
const MAX_VARIANCE = 0.25;

/** All that is kept of the pairs sampled for one animal. Every number is whole. */
export interface Tally {
  /** The pairs by their points, 0 to 4. */
  readonly pairs: Float64Array;
  /** The battles by winner: 0 is a draw. */
  readonly winners: Float64Array;
  /** For each position: in how many pairs the animal stood there, and their points. */
  readonly counts: Float64Array;
  readonly points: Float64Array;
}

/** What to sample: teams with one animal, perhaps under a patch. */
export interface Subject {
  readonly animal: number;
  readonly patch?: Patch | undefined;
  /** An item to give to a random member. The teams then need not hold the animal. */
  readonly item?: string | undefined;
}

function emptyTally({ teamSize }: Scope): Tally {
  const zeros = (length: number): Float64Array => new Float64Array(length);
  return { pairs: zeros(5), winners: zeros(3), counts: zeros(teamSize), points: zeros(teamSize) };
}

/** The pairs `from` up to `to` of one subject. */
interface Part {
  readonly from: number;
  readonly to: number;
}

/** Pairs of listed or equipped teams, which only the calling thread has. */
interface Drawn {
  readonly lineups: Uint16Array;
  readonly firstSeed: number;
}

/** A part's line-ups follow from the seed, the animal and where it starts, so every patch that keeps the costs meets the same. */
function randomFor({ seed }: Scope, animal: number, from: number): Random {
  return new Random(seed, (from / LEAST_PAIRS) * 2048 + animal);
}

function drawLegal({ space, scope }: Simulator, animal: number, { from, to }: Part): Drawn {
  const { teamSize } = scope;
  const random = randomFor(scope, animal, from);
  const lineups = new Uint16Array(4 * teamSize * (to - from));
  for (let at = 0; at < lineups.length; at += 4 * teamSize) {
    space.draw(random, lineups, at, animal);
    space.draw(random, lineups, at + teamSize);
    swapSeats(lineups, at, teamSize);
  }
  return { lineups, firstSeed: random.int(2 ** 29) };
}

function drawHere(job: Job, { animal, item, patch, from, to }: Subject & Part): { drawn: Drawn; changed?: Changed } {
  const { registry, scope, slots, list, space } = job;
  const use = item === undefined ? undefined : itemsOf(registry).get(item);
  const random = randomFor(scope, animal, from);
  const [plain, opponents] = list?.drawDuels(random, to - from, use ? undefined : animal) ?? [
    space.drawTeams(random, to - from),
    space.drawTeams(random, to - from),
  ];
  const teams = use ? plain.map((team) => equip(job, team, pickMember(team, random), use)) : plain;
  const task = slots.forTask((local) => {
    const lineups = duelLineups(teams.map(local), opponents.map(local), scope.teamSize);
    return { drawn: { lineups, firstSeed: random.int(2 ** 29) } };
  });
  if (!patch || !task.changed) return task;
  const patched = registry.clone().patch(patch);
  return { ...task, changed: task.changed.map((slot) => carry(slot, registry, patched)) };
}

export function sampleTask(
  simulator: Simulator,
  { animal, drawn, ...part }: Subject & Part & { drawn?: Drawn },
): { battles: number; tally: Tally } {
  const { scope, task } = simulator;
  const { teamSize } = scope;
  const { lineups, firstSeed } = drawn ?? drawLegal(simulator, animal, part);
  const { winners } = simulator.play(lineups, { firstSeed });
  const isSubject = (code = 0): boolean =>
    code === animal || (code >= FIRST_CHANGED && task.changed?.[code - FIRST_CHANGED]?.animal === scope.names[animal]);

  const tally = emptyTally(scope);
  for (let pair = 0; pair < winners.length / 2; pair++) {
    const points = pairPoints(winners, pair);
    add(tally.pairs, points, 1);
    add(tally.winners, winners[2 * pair] ?? 0, 1);
    add(tally.winners, winners[2 * pair + 1] ?? 0, 1);
    for (let position = 0; position < teamSize; position++) {
      if (!isSubject(lineups[4 * teamSize * pair + position])) continue;
      add(tally.counts, position, 1);
      add(tally.points, position, points);
    }
  }
  return { battles: winners.length, tally };
}

export function moments({ pairs }: Tally): { count: number; mean: number; variance: number } {
  const sum = (power: number): number =>
    pairs.reduce((total, count, points) => total + count * (points / 4) ** power, 0);
  const [count, mean] = [sum(0), sum(1) / sum(0)];
  return { count, mean, variance: Math.max(0, (sum(2) - count * mean ** 2) / (count - 1)) };
}

export function estimate(tally: Tally): Estimate {
  const { count, mean, variance } = moments(tally);
  const halfWidth = marginOf(variance / count, count);
  return { score: mean, low: Math.max(0, mean - halfWidth), high: Math.min(1, mean + halfWidth) };
}

export function precisionOf(options: SamplingOptions): number {
  return checkBetween("precision", options.precision ?? 0.005, 0, 0.5);
}

/** How many pairs bring the margin of {@link estimate} within `precision`. */
function pairsFor(variance: number, precision: number): number {
  return roundUp(((Z_95 / precision) ** 2 * (variance + Math.hypot(variance, 2 * precision))) / 2);
}

function roundUp(pairs: number): number {
  const unit = pairs > PAIRS_PER_BATCH ? PAIRS_PER_BATCH : LEAST_PAIRS;
  return unit * Math.ceil(pairs / unit);
}

/** Cuts a run of pairs into parts, each at most as large as all before it. */
function* partsOf(start: number, end: number): Generator<Part> {
  for (let from = start, to; from < end; from = to) {
    to = Math.min(end, from + Math.min(PAIRS_PER_BATCH, Math.max(LEAST_PAIRS, from)));
    yield { from, to };
  }
}

/** The most battles that one subject can need. */
export function battlesAtMost(precision: number): number {
  return 2 * pairsFor(MAX_VARIANCE, precision);
}

/**
 * Samples each subject until every interval is narrow enough. All get the same number of pairs, which is decided
 * between rounds from whole counts, so the result does not depend on the threads.
 */
export async function sample<S extends Subject>(
  job: Job,
  subjects: readonly S[],
  options: SamplingOptions,
): Promise<(S & { tally: Tally })[]> {
  const results = subjects.map((subject) => ({ ...subject, tally: emptyTally(job.scope) }));
  const precision = precisionOf(options);
  const most = pairsFor(MAX_VARIANCE, precision);
  const play = (from: number, to: number): Promise<void> => {
    // The subjects take turns, so that a job that is stopped knows about as much of each.
    function* tasks(): Generator<Subject & Part & { index: number }> {
      for (const part of partsOf(from, to))
        for (const [index, { animal, item, patch }] of subjects.entries())
          yield {
            animal,
            patch,
            ...part,
            index,
            ...((job.list ?? item) !== undefined && drawHere(job, { animal, item, patch, ...part })),
          };
    }
    return job.run(sampleTask, tasks(), ({ tally }, { index }) => {
      const totals = results[index]?.tally as Tally;
      for (const key of Object.keys(tally) as (keyof Tally)[])
        tally[key].forEach((amount, at) => add(totals[key], at, amount));
    });
  };
  job.progress.expect(2 * subjects.length * Math.ceil(0.8 * most));
  // After one part each there is an answer to give, however early the job is stopped.
  await play(0, LEAST_PAIRS);
  await job.untilStopped(async () => {
    // The first round is large enough to keep the threads busy, and small enough that few jobs need less.
    for (let done = LEAST_PAIRS, goal = roundUp(most / 4); ;) {
      await play(done, goal);
      done = goal;
      goal = results.reduce((needed, { tally }) => Math.max(needed, pairsFor(moments(tally).variance, precision)), 0);
      if (goal <= done) return;
      job.progress.expect(2 * subjects.length * (goal - done));
    }
  });
  return results;
}
