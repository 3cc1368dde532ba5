import { Random, type Patch } from "@war/core";
import type { Job } from "../job/job.ts";
import { add, copy, duelLineups, pairPoints } from "../teams/lineups.ts";
import { checkBetween, type SamplingOptions } from "../options/options.ts";
import type { Scope, Simulator } from "../engines/simulator.ts";
import { marginOf, Z_95 } from "../math/statistics.ts";
import { FIRST_CHANGED } from "../teams/team.ts";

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

/** Counts and points over some pairs: `counts[i]` pairs had feature i, and scored `points[i]` of 4 each. */
interface Breakdown {
  readonly counts: Float64Array;
  readonly points: Float64Array;
}

/** All that is kept of the pairs sampled for one animal. Every number is whole. */
export interface Tally {
  /** The pairs by their points, 0 to 4. */
  readonly pairs: Float64Array;
  /** The battles by winner: 0 is a draw. */
  readonly winners: Float64Array;
  readonly positions: Breakdown;
}

/** What to sample: teams with one animal, perhaps under a patch. */
export interface Subject {
  readonly animal: number;
  readonly patch?: Patch | undefined;
}

function emptyTally({ teamSize }: Scope): Tally {
  const positions = { counts: new Float64Array(teamSize), points: new Float64Array(teamSize) };
  return { pairs: new Float64Array(5), winners: new Float64Array(3), positions };
}

function arraysOf({ pairs, winners, positions }: Tally): Float64Array[] {
  return [pairs, winners, positions.counts, positions.points];
}

/** The pairs `from` up to `to` of one batch. */
interface Part {
  readonly batch: number;
  readonly from: number;
  readonly to: number;
}

/** Pairs of listed teams, which only the calling thread has. */
interface Drawn {
  readonly lineups: Uint16Array;
  readonly firstSeed: number;
}

/** A batch's line-ups follow from the seed, the animal and the batch's number alone, so every patch that keeps the costs meets the same. */
function randomFor({ seed }: Scope, animal: number, batch: number): Random {
  return new Random(seed, batch * 2048 + animal);
}

function drawLegal({ space, scope }: Simulator, animal: number, { batch, from, to }: Part): Drawn {
  const { teamSize } = scope;
  const random = randomFor(scope, animal, batch);
  const lineups = new Uint16Array(4 * teamSize * PAIRS_PER_BATCH);
  for (let at = 0; at < lineups.length; at += 4 * teamSize) {
    space.draw(random, lineups, at, animal);
    space.draw(random, lineups, at + teamSize);
    copy(lineups, at + teamSize, lineups, at + 2 * teamSize, teamSize);
    copy(lineups, at, lineups, at + 3 * teamSize, teamSize);
  }
  return {
    lineups: lineups.subarray(4 * teamSize * from, 4 * teamSize * to),
    firstSeed: random.int(2 ** 29) + 2 * from,
  };
}

function drawListed({ population, scope, slots }: Job, animal: number, { batch, from, to }: Part): { drawn: Drawn } {
  const random = randomFor(scope, animal, batch);
  const [holders, opponents] = [animal, undefined].map((member) =>
    population.drawTeams(random, PAIRS_PER_BATCH, member).slice(from, to),
  );
  return slots.forTask((local) => {
    const lineups = duelLineups(
      scope.teamSize,
      to - from,
      (pair) => local(holders?.[pair] ?? []),
      (pair) => local(opponents?.[pair] ?? []),
    );
    return { drawn: { lineups, firstSeed: random.int(2 ** 29) + 2 * from } };
  });
}

export function sampleTask(
  simulator: Simulator,
  { animal, drawn, ...part }: Subject & Part & { drawn?: Drawn },
): { battles: number; tally: Tally } {
  const { scope, classes } = simulator;
  const { teamSize } = scope;
  const { lineups, firstSeed } = drawn ?? drawLegal(simulator, animal, part);
  const { winners } = simulator.play(lineups, { firstSeed });
  const isSubject = (code = 0): boolean =>
    code === animal ||
    (code >= FIRST_CHANGED && classes.changed?.[code - FIRST_CHANGED]?.animal === scope.names[animal]);

  const tally = emptyTally(scope);
  for (let pair = 0; pair < winners.length / 2; pair++) {
    const points = pairPoints(winners, pair);
    add(tally.pairs, points, 1);
    add(tally.winners, winners[2 * pair] ?? 0, 1);
    add(tally.winners, winners[2 * pair + 1] ?? 0, 1);
    for (let position = 0; position < teamSize; position++) {
      if (!isSubject(lineups[4 * teamSize * pair + position])) continue;
      add(tally.positions.counts, position, 1);
      add(tally.positions.points, position, points);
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
  for (let at = start; at < end;) {
    const from = at % PAIRS_PER_BATCH;
    const size = Math.min(end - at, PAIRS_PER_BATCH - from, Math.max(LEAST_PAIRS, at));
    yield { batch: Math.floor(at / PAIRS_PER_BATCH), from, to: from + size };
    at += size;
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
        for (const [index, { animal, patch }] of subjects.entries())
          yield { animal, patch, ...part, index, ...(job.list && drawListed(job, animal, part)) };
    }
    return job.run(sampleTask, tasks(), ({ tally }, { index }) => {
      const totals = arraysOf(results[index]?.tally ?? tally);
      arraysOf(tally).forEach((array, which) => array.forEach((amount, at) => add(totals[which] ?? array, at, amount)));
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
