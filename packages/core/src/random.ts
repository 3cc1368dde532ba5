import { isList, isWhole, whole } from "./checks.ts";
import { WarError } from "./errors.ts";

const WORD = 2 ** 32;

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
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  /**
   * @param seed - Any whole number, 0 or more.
   * @param stream - Picks one of many independent sequences for the same seed.
   */
  constructor(seed: number, stream = 0) {
    whole("invalid-argument", "The seed", seed);
    whole("invalid-argument", "The stream", stream);
    this.#a = stream | 0;
    this.#b = seed | 0;
    this.#c = (seed / WORD) | 0;
    this.#counter = (1 + stream / WORD) | 0;
    for (let round = 0; round < 15; round++) this.#next();
  }

  /** A whole number from 0 to `n` − 1, each equally likely. `n` is at most 2³². */
  int(n: number): number {
    if (!isWhole(n, 1, WORD)) whole("invalid-amount", "random.int's argument", n, 1, WORD);
    for (;;) {
      // Draws in the last, incomplete run of n would favour small results.
      const draw = this.#next();
      const run = Math.floor(draw / n) * n;
      if (run + n <= WORD) return draw - run;
    }
  }

  /** True `n` times in `outOf`. */
  chance(n: number, outOf: number): boolean {
    return whole("invalid-amount", "random.chance's first argument", n) > this.int(outOf);
  }

  /** One item of a list, each equally likely, or `undefined` if the list is empty. */
  pick<T>(list: readonly T[]): T | undefined {
    if (!isList(list)) throw new WarError("invalid-argument", "random.pick needs a list.");
    return list.length === 0 ? undefined : list[this.int(list.length)];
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
