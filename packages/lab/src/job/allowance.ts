import type { Job } from "./job.ts";
import { checkBetween, checkWhole } from "../options.ts";

/** What the questions that search take. With both, the search ends at whichever comes first. */
export interface AllowanceOptions {
  /** The most battles to play: 1,000 or more. A seed and a number of battles give one answer, on any number of threads. */
  readonly battles?: number | undefined;
  /** About how long to take. The answer then depends on the machine. */
  readonly seconds?: number | undefined;
}

const LEAST_BATTLES = 1000;
const MOST_SECONDS = 30 * 86_400;

/** What a job may spend, in battles and in time. */
export class Allowance {
  /** How many times it has been given its battles. */
  portions = 1;
  readonly #portion: number;
  readonly #isUsual: boolean;
  readonly #job: Job;
  readonly #seconds: number;
  readonly #start = performance.now();

  /** @param usual - The battles to allow if the options set no limit. */
  constructor(job: Job, { battles, seconds }: AllowanceOptions, usual: number) {
    this.#job = job;
    this.#seconds = seconds === undefined ? Infinity : checkBetween("seconds", seconds, 0, MOST_SECONDS);
    const unset = seconds === undefined ? usual : Infinity;
    this.#portion = battles === undefined ? unset : checkWhole("battles", battles, LEAST_BATTLES);
    this.#isUsual = battles === undefined && seconds === undefined;
  }

  get battles(): number {
    return this.portions * this.#portion;
  }

  /** How many battles it holds in all. For a limit in time, that goes by the pace so far. */
  get total(): number {
    const elapsed = (performance.now() - this.#start) / 1000;
    const played = this.#job.battles;
    return Math.floor(Math.min(this.battles, played === 0 ? Infinity : (played * this.#seconds) / elapsed));
  }

  /** The share of it that has been spent. */
  get used(): number {
    return this.#job.battles / this.total;
  }

  get left(): number {
    return Math.max(0, this.total - this.#job.battles);
  }

  /** Adds the usual battles once more, unless the options set the limit. */
  extend(): void {
    if (this.#isUsual) this.portions++;
  }
}
