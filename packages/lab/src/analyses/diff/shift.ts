import { add } from "../../teams/lineups.ts";
import { marginOf, sum } from "../../math/statistics.ts";

/** An animal's score, as {@link Lab.rate} defines it, in each version. What needs a version that lacks it is `null`. */
export interface ScoreChange {
  /** The animal, or an edited item, whose score is that of a team with it on a random member. */
  readonly name: string;
  /** In a game with a shop, its tier. Its scores are then gains. */
  readonly tier?: number;
  /** Its score before the edit. This and the next are only roughly known. */
  readonly before: number | null;
  /** Its score after it. */
  readonly after: number | null;
  /** `after` less `before`. */
  readonly change: number | null;
  /** The lower end of the change's interval. All the intervals of an answer hold together 95 times in 100. */
  readonly low: number | null;
  /** The upper end. */
  readonly high: number | null;
}

/** For each version: how many of a duel's two teams hold the animal, and what they scored. */
const TERMS = [0, 1, 2, 3];

/** One animal's duels. A score is a ratio of two sums, so the variance of a change needs the products of all four terms. */
export class Shift {
  readonly #name: string;
  readonly #duel = new Float64Array(TERMS.length);
  readonly #sums = new Float64Array(TERMS.length);
  readonly #products = new Float64Array(TERMS.length ** 2);

  constructor(name: string) {
    this.#name = name;
  }

  note(version: number, score: number): this {
    add(this.#duel, 2 * version, 1);
    add(this.#duel, 2 * version + 1, score);
    return this;
  }

  endDuel(): void {
    const duel = this.#duel;
    for (const row of TERMS) {
      add(this.#sums, row, duel[row] ?? 0);
      for (const column of TERMS)
        add(this.#products, TERMS.length * row + column, (duel[row] ?? 0) * (duel[column] ?? 0));
    }
    duel.fill(0);
  }

  /** By the delta method. There is none for an animal that has not played. */
  estimate(z: number): ScoreChange | undefined {
    const [old = 0, oldPoints = 0, now = 0, points = 0] = this.#sums;
    const [name, before, after] = [this.#name, old > 0 ? oldPoints / old : null, now > 0 ? points / now : null];
    if (before === null || after === null)
      return old + now > 0 ? { name, before, after, change: null, low: null, high: null } : undefined;
    const slopes = [before / old, -1 / old, -after / now, 1 / now];
    const variance = sum(this.#products.map((product, at) => product * (slopes[at >> 2] ?? 0) * (slopes[at & 3] ?? 0)));
    const [change, margin] = [after - before, marginOf(variance, Math.min(old, now), z)];
    return { name, before, after, change, low: Math.max(-1, change - margin), high: Math.min(1, change + margin) };
  }
}
