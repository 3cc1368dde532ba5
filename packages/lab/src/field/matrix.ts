// A game with few teams and no dice needs no walks: every battle is played once, and the field follows by arithmetic.
import type { Job } from "../job/job.ts";
import { sum } from "../math/statistics.ts";
import { playAll } from "../search/paired.ts";
import { add, pack, pointsFor } from "../teams/lineups.ts";
import type { Team } from "../teams/team.ts";

/** How every legal team fares against every other. */
export interface Matrix {
  readonly teams: readonly Team[];
  /** A row for each team: its mean score over both seats against each. */
  readonly scores: readonly Float32Array[];
  /** The share of all the battles that are drawn. */
  readonly draws: number;
  /** Their mean number of turns. */
  readonly turns: number;
}

/** At most about so many battles are played between one look for dice and the next. */
const BATCH = 50_000;
/** The field is taken as found when the logarithm of no team's weight is further than this from where it should be. */
const TOLERANCE = 1e-9;

/** Gives nothing if it takes more than `battles`, or as soon as a battle rolls dice. */
export async function playMatrix(job: Job, battles: number): Promise<Matrix | undefined> {
  const { size } = job.space;
  if (size ** 2 > battles) return undefined;
  const teams = job.space.teams();
  const scores = teams.map(() => new Float32Array(size));
  let [draws, turns] = [0, 0];
  // The batches of rows double, so that a game with dice wastes few battles.
  for (let from = 0, to = 1; from < size; [from, to] = [to, to + Math.min(to, Math.ceil(BATCH / size))]) {
    const pairs = teams.slice(from, to).flatMap((first) => teams.flatMap((second) => [first, second]));
    const [endings] = await playAll(job, [{ lineups: pack(pairs, job.scope.teamSize), firstSeed: 0, patch: {} }]);
    if (!endings || job.hasDice) return undefined;
    endings.winners.forEach((winner, battle) => {
      const [first, second] = [from + Math.floor(battle / size), battle % size];
      add(scores[first] as Float32Array, second, pointsFor(1, winner) / 4);
      add(scores[second] as Float32Array, first, pointsFor(2, winner) / 4);
      if (winner === 0) draws++;
    });
    turns += sum(endings.turns);
  }
  return { teams, scores, draws: draws / size ** 2, turns: turns / size ** 2 };
}

/** Each team's mean score against teams that are played in these shares. */
export function scoresAgainst({ scores }: Matrix, shares: readonly number[]): number[] {
  return scores.map((row) => {
    let score = 0;
    for (let team = 0; team < row.length; team++) score += (row[team] as number) * (shares[team] as number);
    return score;
  });
}

/**
 * Each team's share of the field. A step goes towards the reply to where a plain step would have led, and is short enough
 * to converge in any game of zero sum. This is the extragradient method.
 */
export function sharesOf(matrix: Matrix, skill: number): number[] {
  const stride = 1 / (1 + skill);
  const step = (from: readonly number[], against: readonly number[]): number[] =>
    scoresAgainst(matrix, softmax(against)).map(
      (score, team) => (1 - stride) * (from[team] ?? 0) + stride * skill * score,
    );
  for (let logs = matrix.teams.map(() => skill / 2); ;) {
    const ahead = step(logs, logs);
    if (ahead.every((log, team) => Math.abs(log - (logs[team] ?? 0)) < stride * TOLERANCE)) return softmax(ahead);
    logs = step(logs, ahead);
  }
}

function softmax(logs: readonly number[]): number[] {
  const weights = logs.map(Math.exp);
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
