import { distinct, keyOf, type Team } from "../teams/team.ts";
import type { Search } from "./duels.ts";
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
/** A duel that rolled no dice counts as this many, so that it is never played again. */
const CERTAIN = 2 ** 30;
const ROUGH_ITERATIONS = 80;

/** How many duels two teams of a pool should have had. */
type Wanted = (row: number, column: number) => number;

/** Some teams, and the results of the duels among them so far. */
export class Pool {
  #teams: readonly Team[] = [];
  #sums = new Float32Array();
  #counts = new Float32Array();

  /** Makes these the pool's teams. What is known of those that it had already is kept, and the others are played. */
  *become(teams: readonly Team[]): Search<void> {
    const [before, sums, counts] = [this.#teams, this.#sums, this.#counts];
    const indices = new Map(before.map((team, index) => [keyOf(team), index]));
    this.#teams = distinct(teams);
    const old = this.#teams.map((team) => indices.get(keyOf(team)) ?? -1);
    const size = old.length;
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
   * With dice: plays up to `count` more duels. A pair's share goes by how often either is picked, since that is how much
   * an error in its result would matter.
   */
  *deepen(count: number): Search<void> {
    const size = this.#teams.length;
    const weights = nearEquilibrium(this.#gains(), size, ROUGH_ITERATIONS);
    const wanted = (depth: number) => (row: number, column: number) =>
      Math.round(depth * Math.max(weights[row] ?? 0, weights[column] ?? 0));
    const cost = (depth: number): number => {
      let missing = 0;
      this.#forMissing(wanted(depth), (_row, _column, more) => (missing += more));
      return missing;
    };
    // The greatest depth that the count pays for, to within a tenth.
    let depth = 1;
    for (const factor of [16, 4, 2, 1.4, 1.1])
      while (depth * factor < CERTAIN && cost(depth * factor) <= count) depth *= factor;
    yield* this.#play(wanted(depth));
  }

  solve(iterations: number): Solution {
    const gains = this.#gains();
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

  *#play(wanted: Wanted): Search<void> {
    const [rows, columns]: [number[], number[]] = [[], []];
    this.#forMissing(wanted, (row, column, more) => {
      for (let duel = 0; duel < more; duel++) {
        rows.push(row);
        columns.push(column);
      }
    });
    const teamAt = (index: number): Team => this.#teams[index] ?? [];
    const { gains, doubts } = yield [rows.map(teamAt), columns.map(teamAt)];
    gains.forEach((gain, duel) => {
      const weight = doubts[duel] ? 1 : CERTAIN;
      this.#note(rows[duel] ?? 0, columns[duel] ?? 0, weight * gain, weight);
    });
  }

  #forMissing(wanted: Wanted, visit: (row: number, column: number, more: number) => void): void {
    const size = this.#teams.length;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < row; column++) {
        const more = wanted(row, column) - (this.#counts[row * size + column] ?? 0);
        if (more > 0) visit(row, column, more);
      }
    }
  }

  #gains(): Float32Array {
    return this.#sums.map((sum, cell) => sum / (this.#counts[cell] || 1));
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
    const isNeeded = each > 0 && team.some((animal) => (seen[animal] ?? 0) < each);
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

/** The mix that picks each of these teams equally often. */
export function mixOf(teams: readonly Team[]): Choice[] {
  return teams.map((team) => ({ team, probability: 1 / teams.length }));
}

/** The even blend of some mixes. A reply that exploits one seldom exploits the others, so it is safer than most. */
export function blend(mixes: readonly (readonly Choice[])[]): Choice[] {
  const sums = new Map<string, Choice>();
  for (const { team, probability } of mixes.flat())
    sums.set(keyOf(team), { team, probability: probability + (sums.get(keyOf(team))?.probability ?? 0) });
  const kept = [...sums.values()].filter(({ probability }) => probability >= NEGLIGIBLE * mixes.length);
  const total = kept.reduce((sum, { probability }) => sum + probability, 0);
  return kept
    .map(({ team, probability }) => ({ team, probability: probability / total }))
    .sort((a, b) => b.probability - a.probability);
}
