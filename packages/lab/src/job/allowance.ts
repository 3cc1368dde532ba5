import type { Job } from "./job.ts";
import { secondsPerBattle } from "./pace.ts";
import { checkBetween, checkWhole } from "../options/checks.ts";

/** What the questions that search take. With both, the search ends at whichever comes first. */
export interface AllowanceOptions {
  /** The most battles to play: 1,000 or more. A seed and a number of battles give one answer, on any number of threads. */
  readonly battles?: number | undefined;
  /** About how long to take. The answer then depends on the machine. */
  readonly seconds?: number | undefined;
}

const LEAST_BATTLES = 1000;
/** A job's battles take about this many times as long as those that are timed alone. */
const OVERHEAD = 2;
const MOST_SECONDS = 30 * 86_400;

/** What a job may spend, in battles and in time. */
export class Allowance {
  readonly battles: number;
  /** Whether the options set no limit. */
  readonly isDefault: boolean;
  readonly #job: Job;
  readonly #seconds: number;
  #start = performance.now();
  /** Battles a second, until the job's own are warm and many enough to go by. */
  #firstPace = 0;

  /**
   * @param byDefault - The battles to allow if the options set no limit.
   * @param share - How much of the options' limit is meant.
   */
  constructor(job: Job, { battles, seconds }: AllowanceOptions, byDefault: number, share = 1) {
    this.#job = job;
    this.#seconds = seconds === undefined ? Infinity : share * checkBetween("seconds", seconds, 0, MOST_SECONDS);
    const unset = seconds === undefined ? byDefault : Infinity;
    this.battles = battles === undefined ? unset : share * checkWhole("battles", battles, LEAST_BATTLES);
    this.isDefault = battles === undefined && seconds === undefined;
  }

  /** For a limit in time: starts the clock once a thread has loaded the plugins, and times some battles to plan by. */
  async start(): Promise<this> {
    if (this.#seconds === Infinity) return this;
    await secondsPerBattle(this.#job, 0);
    this.#start = performance.now();
    const each = await secondsPerBattle(this.#job, Math.min(0.3, this.#seconds / 20));
    this.#firstPace = this.#job.runner.threads / each / OVERHEAD;
    return this;
  }

  /** How many battles it holds in all. For a limit in time, that goes by the pace so far. */
  get total(): number {
    const elapsed = (performance.now() - this.#start) / 1000;
    const played = this.#job.battles;
    const pace = Math.max(played / elapsed, elapsed < this.#seconds / 4 ? this.#firstPace : 0);
    return Math.floor(Math.min(this.battles, pace > 0 ? played + pace * (this.#seconds - elapsed) : Infinity));
  }

  get left(): number {
    return Math.max(0, this.total - this.#job.battles);
  }
}
