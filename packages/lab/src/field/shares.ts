// The field of a matrix, by arithmetic.
import type { Job } from "../job/job.ts";
import { criticalT, sum } from "../math/statistics.ts";
import { SEEDS } from "../search/duels.ts";
import { keyOf, ordersOf, type Team } from "../teams/team.ts";
import { WALKS, type Field } from "./field.ts";
import type { Matrix, Scores, Tempo } from "./matrix.ts";
import { LINEUPS, type Rates, type Share } from "./rates.ts";

/** A field is found when the logarithm of no team's weight is further than this from where it should be. */
export const [EXACT, ROUGH] = [1e-9, 1e-4];
/** With dice, the matrix is played so many times apart. What leaving one out does to a rate shows how well it is known. */
const COPIES = 8;
/** For each copy. Fewer show too little of rare results. */
const LEAST_BATTLES = 10_000;

/** Each team's mean score against teams that are played in these shares. */
export function scoresAgainst(scores: Scores, shares: Float64Array): Float64Array {
  const against = new Float64Array(scores.length);
  for (let team = 0; team < scores.length; team++) {
    const row = scores[team] as Float32Array;
    let score = 0;
    for (let other = 0; other < row.length; other++) score += (row[other] as number) * (shares[other] as number);
    against[team] = score;
  }
  return against;
}

/**
 * Each team's share of the field. A step goes towards the reply to where a plain step would have led, and is short enough
 * to converge in any game of zero sum. This is the extragradient method.
 */
export function sharesOf(scores: Scores, skill: number, tolerance: number): Float64Array {
  const stride = 1 / (1 + skill);
  const step = (from: Float64Array, against: Float64Array): Float64Array =>
    scoresAgainst(scores, softmax(against)).map(
      (score, team) => (1 - stride) * (from[team] ?? 0) + stride * skill * score,
    );
  for (let logs: Float64Array = new Float64Array(scores.length).fill(skill / 2); ;) {
    const ahead = step(logs, logs);
    if (ahead.every((log, team) => Math.abs(log - (logs[team] ?? 0)) < stride * tolerance)) return softmax(ahead);
    logs = step(logs, ahead);
  }
}

function softmax(logs: Float64Array): Float64Array {
  const weights = logs.map(Math.exp);
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** A matrix's field. */
export interface Solved {
  readonly scores: Scores;
  readonly shares: Float64Array;
  readonly rates: Rates;
  /** One for each copy. */
  readonly tempos: readonly Tempo[];
}

export function solveMatrix(job: Job, { teams, scores, tempo }: Matrix, skill: number, tolerance: number): Solved {
  const shares = sharesOf(scores, skill, tolerance);
  return { scores, shares, rates: ratesAmong(job, teams, shares, []), tempos: [tempo] };
}

/** Rolls a matrix's dice twice as often at each look, until that `isEnough` or the battles run out. */
export async function solveWithDice(
  { job, skill, random }: Field,
  matrix: Matrix,
  left: () => number,
  isEnough: (solved: Solved) => boolean,
): Promise<Solved | undefined> {
  const cells = [...matrix.dicey].sort((a, b) => a - b);
  const copies = Array.from({ length: COPIES }, () => matrix.without(cells));
  const { length } = matrix.teams;
  let solved: Solved | undefined;
  for (
    let wanted = Math.ceil(LEAST_BATTLES / cells.length), played = 0;
    !solved || !isEnough(solved);
    wanted = played
  ) {
    const rolls = Math.min(wanted, Math.floor(left() / COPIES / cells.length / 2));
    if (rolls < Math.max(1, played / 4)) break;
    // A team's score rests on its battles with the teams that are played most. Once a look has shown which, those get as many again.
    const isCommon = Array.from(solved?.shares ?? [], (share) => share * length > 1);
    const common = cells.filter((cell) => isCommon[Math.floor(cell / length)] || isCommon[cell % length]);
    for (const some of [cells, common])
      await Promise.all(
        copies.map((copy) =>
          copy.play(job, some, Math.floor((rolls * cells.length) / (some.length || 1)), random.int(SEEDS)),
        ),
      );
    played += rolls;
    const all = copies.map(({ scores }) => scores);
    const meanOf = (some: readonly Scores[]): Scores =>
      matrix.teams.map((_, team) =>
        new Float32Array(matrix.teams.length).map(
          (__, other) => sum(some.map((each) => each[team]?.[other] ?? 0)) / some.length,
        ),
      );
    const scores = meanOf(all);
    const shares = sharesOf(scores, skill, ROUGH);
    const others = all.map((_, at) => sharesOf(meanOf(all.toSpliced(at, 1)), skill, ROUGH));
    const rates = ratesAmong(job, matrix.teams, shares, others, COPIES * played * cells.length);
    solved = { scores, shares, rates, tempos: copies.map(({ tempo }) => tempo) };
  }
  return solved;
}

/** @param others - The shares with each copy of the matrix left out. With none, the rates are exact. */
function ratesAmong(
  { scope, space, slots }: Job,
  teams: readonly Team[],
  shares: Float64Array,
  others: readonly Float64Array[],
  battles = Infinity,
): Rates {
  // Intervals are worked out as for the walks, which are more than the copies.
  const widening = (criticalT(LINEUPS, COPIES) / criticalT(LINEUPS, WALKS)) ** 2;
  const shareOf = (holders: readonly number[]): Share => {
    const rateIn = (some: Float64Array): number => Math.min(1, sum(holders.map((team) => some[team] ?? 0)));
    const [rate, rates] = [rateIn(shares), others.map(rateIn)];
    const mean = sum(rates) / rates.length;
    const variance = (widening * sum(rates.map((each) => (each - mean) ** 2)) * (COPIES - 1)) / COPIES;
    return { rate, teams: Math.min(battles, variance > 0 ? (rate * (1 - rate)) / variance || battles : Infinity) };
  };
  const [byAnimal, bySet] = [scope.names.map((): number[] => []), new Map<string, { team: Team; holders: number[] }>()];
  teams.forEach((order, at) => {
    const team = slots.animalsOf(order).sort((a, b) => a - b);
    for (const animal of new Set(team)) byAnimal[animal]?.push(at);
    bySet.set(keyOf(team), { team, holders: [...(bySet.get(keyOf(team))?.holders ?? []), at] });
  });
  const lineups = [...bySet.values()].map(({ team, holders }) => ({
    team,
    random: ordersOf(team) / space.size,
    ...shareOf(holders),
  }));
  return { picks: byAnimal.map(shareOf), lineups: lineups.sort((a, b) => b.rate - a.rate).slice(0, LINEUPS) };
}
