import { keyOf, type Team } from "../teams/mutate.ts";
import { duels, type Search } from "./duels.ts";
import { gainsAgainst, nearEquilibrium } from "./regret.ts";

/** A team, and what it gains against a mix: from −1 to 1, and 0 for an even match. */
export interface Contender {
  readonly team: Team;
  readonly gain: number;
}

/** A team of a mix. */
export interface Choice {
  readonly team: Team;
  readonly probability: number;
}

/** The equilibrium among a pool's teams. */
export interface Solution {
  /** The teams to pick, likeliest first. */
  readonly mix: readonly Choice[];
  /** Every team of the pool, the most useful first. */
  readonly ranking: readonly (Contender & Choice)[];
}

// What is left of a team that the regret matching tried and gave up.
const NEGLIGIBLE = 0.0005;

/** Some teams, and the results of the duels among them so far. */
export class Pool {
  #teams: readonly Team[] = [];
  #sums = new Float32Array();
  #counts = new Float32Array();

  /** Makes these the pool's teams. What is known of those that it had already is kept, and the others are played. */
  *become(teams: readonly Team[]): Search<void> {
    const [before, sums, counts] = [this.#teams, this.#sums, this.#counts];
    const indices = new Map(before.map((team, index) => [keyOf(team), index]));
    const unique = new Map(teams.map((team) => [keyOf(team), team]));
    const old = [...unique.keys()].map((key) => indices.get(key) ?? -1);
    const size = old.length;
    this.#teams = [...unique.values()];
    [this.#sums, this.#counts] = [new Float32Array(size * size), new Float32Array(size * size)];
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < row; column++) {
        const [a, b] = [old[row] ?? -1, old[column] ?? -1];
        if (a >= 0 && b >= 0)
          this.#note(row, column, sums[a * before.length + b] ?? 0, counts[a * before.length + b] ?? 0);
      }
    }
    yield* this.#play(() => 1);
  }

  /**
   * With dice: plays on until every team has had about `depth` duels against the mix. A pair's share goes by how often
   * either is picked, since that is how much an error in its result would matter.
   */
  *deepen({ mix }: Solution, depth: number): Search<void> {
    const probabilities = new Map(mix.map(({ team, probability }) => [team, probability]));
    const wanted = this.#teams.map((team) => Math.round(depth * (probabilities.get(team) ?? 0)));
    yield* this.#play((row, column) => Math.max(wanted[row] ?? 0, wanted[column] ?? 0));
  }

  solve(iterations: number): Solution {
    const gains = this.#sums.map((sum, cell) => sum / (this.#counts[cell] || 1));
    const weights = nearEquilibrium(gains, this.#teams.length, iterations).map((each) =>
      each < NEGLIGIBLE ? 0 : each,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    const earned = gainsAgainst(weights, gains);
    const ranking = this.#teams
      .map((team, index) => ({ team, probability: (weights[index] ?? 0) / total, gain: (earned[index] ?? 0) / total }))
      .sort((a, b) => b.probability - a.probability || b.gain - a.gain);
    return { ranking, mix: ranking.filter(({ probability }) => probability > 0) };
  }

  *#play(wanted: (row: number, column: number) => number): Search<void> {
    const teams = this.#teams;
    const [rows, columns]: [number[], number[]] = [[], []];
    for (let row = 0; row < teams.length; row++) {
      for (let column = 0; column < row; column++) {
        for (let count = this.#counts[row * teams.length + column] ?? 0; count < wanted(row, column); count++) {
          rows.push(row);
          columns.push(column);
        }
      }
    }
    const teamAt = (indices: readonly number[]) => (duel: number) => teams[indices[duel] ?? 0] ?? [];
    const gains = yield* duels(rows.length, teamAt(rows), teamAt(columns));
    gains.forEach((gain, duel) => this.#note(rows[duel] ?? 0, columns[duel] ?? 0, gain, 1));
  }

  #note(row: number, column: number, sum: number, count: number): void {
    const [cell, mirror] = [row * this.#teams.length + column, column * this.#teams.length + row];
    this.#sums[mirror] = -(this.#sums[cell] = (this.#sums[cell] ?? 0) + sum);
    this.#counts[mirror] = this.#counts[cell] = (this.#counts[cell] ?? 0) + count;
  }
}

/**
 * The first `count` of a ranking, and then the first `each` that hold each animal, so that an animal which is out of
 * favour can still find its way back.
 */
export function leaders<Item extends { readonly team: Team }>(
  ranking: readonly Item[],
  count: number,
  each: number,
): Item[] {
  const seen: number[] = [];
  return ranking.filter(({ team }, rank) => {
    const isNeeded = team.some((animal) => (seen[animal] ?? 0) < each);
    if (isNeeded) for (const animal of new Set(team)) seen[animal] = (seen[animal] ?? 0) + 1;
    return rank < count || isNeeded;
  });
}

/** For each of `count` animals, the chance that the mix's team holds it. */
export function pickRates(mix: readonly Choice[], count: number): number[] {
  const rates = new Array<number>(count).fill(0);
  for (const { team, probability } of mix)
    for (const animal of new Set(team)) rates[animal] = (rates[animal] ?? 0) + probability;
  return rates.map((rate) => Math.min(1, rate));
}
