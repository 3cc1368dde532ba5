import { isList, isWhole, whole } from "./checks.ts";
import { WarError } from "./errors.ts";

const WORD = 2 ** 32;
const WARM_UP = 15;

/** Gives a generator the sequence of another seed. */
export let restart: (random: Random, seed: number, stream: number) => void;

/** How many numbers a generator of this stream has drawn. */
export let drawsOf: (random: Random, stream: number) => number;

/**
 * Seeded random numbers. The sequence for a seed is the same in every release, since stored games depend on it.
 *
 * @example
 * ```ts
 * import { Random } from "@war/core";
 *
 * const die = new Random(7).int(6) + 1;
 * ```
 */
export class Random {
  // Chris Doty-Humphrey's sfc32. It is kept here, not imported, so that no upgrade can change the sequence.
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 0;

  static {
    restart = (random, seed, stream) => random.#start(seed, stream);
    drawsOf = (random, stream) => (random.#counter - firstCount(stream) - WARM_UP) >>> 0;
  }

  /**
   * @param seed - Any whole number, 0 or more.
   * @param stream - Picks one of many independent sequences for the same seed.
   * @throws {@link WarError} `invalid-argument` unless both are whole numbers, 0 or more.
   */
  constructor(seed: number, stream = 0) {
    this.#start(whole("invalid-argument", "The seed", seed), whole("invalid-argument", "The stream", stream));
  }

  /**
   * A whole number from 0 to `n` − 1, each equally likely.
   *
   * @throws {@link WarError} `invalid-amount` unless `n` is a whole number from 1 to 2³².
   */
  int(n: number): number {
    if (!isWhole(n, 1, WORD)) whole("invalid-amount", "random.int's argument", n, 1, WORD);
    for (;;) {
      // Draws in the last, incomplete run of n would favour small results.
      const draw = this.#next();
      const run = Math.floor(draw / n) * n;
      if (run + n <= WORD) return draw - run;
    }
  }

  /**
   * True `n` times in `outOf`.
   *
   * @throws {@link WarError} `invalid-amount` unless `n` is a whole number, 0 or more, and `outOf` is one that
   * {@link int} takes.
   */
  chance(n: number, outOf: number): boolean {
    return whole("invalid-amount", "random.chance's first argument", n) > this.int(outOf);
  }

  /**
   * One item of a list, each equally likely, or `undefined` if the list is empty.
   *
   * @throws {@link WarError} `invalid-argument` if `list` is not an array.
   */
  pick<T>(list: readonly T[]): T | undefined {
    if (!isList(list)) throw new WarError("invalid-argument", "random.pick needs a list.");
    return list.length === 0 ? undefined : list[this.int(list.length)];
  }

  #start(seed: number, stream: number): void {
    this.#a = stream | 0;
    this.#b = seed | 0;
    this.#c = (seed / WORD) | 0;
    this.#counter = firstCount(stream);
    for (let round = 0; round < WARM_UP; round++) this.#next();
  }

  #next(): number {
    const result = (((this.#a + this.#b) | 0) + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}

function firstCount(stream: number): number {
  return (1 + stream / WORD) | 0;
}
