// The second stage: simulated annealing over whole numbers, along the edge of the settings that meet the goals.
import type { Random } from "@war/core";
import type { Attempt, Candidate, Candidates } from "./candidates.ts";
import type { Lever } from "./levers.ts";
import { Proposal } from "./proposals.ts";
import type { Setting } from "./settings.ts";

/** How many settings are tried side by side. It is fixed, so that the answer does not depend on the threads. */
const WIDTH = 4;
/** At the start, a step that makes the patch this much larger, as a share of its size, is taken about one time in three. */
const HEAT = 0.02;
const MAX_PROPOSALS = 200;
/** For each of this many steps that the search stays in one place, it gains its first heat again. */
const STEPS_TO_REHEAT = 10;
const MAX_IDLE_STEPS = 30;
/** The price of a shortfall, against size, stays between these. */
const [LEAST_PRICE, MOST_PRICE] = [1.5, 20];

export class Shrinking {
  readonly #levers: readonly Lever[];
  readonly #candidates: Candidates;
  readonly #random: Random;
  /** How many trials a setting must pass before it is worth a `solve`. */
  readonly #trialsToConfirm: number;
  readonly #hasDice: boolean;
  readonly #refuted = new Set<string>();
  #current: Setting;
  #price = MOST_PRICE / 2;
  /** How many steps in a row have found nothing new to try. */
  #idleSteps = 0;
  /** How many steps in a row have ended where they began. */
  #stillSteps = 0;

  constructor(levers: readonly Lever[], candidates: Candidates, random: Random, hasDice: boolean) {
    this.#levers = levers;
    this.#candidates = candidates;
    this.#random = random;
    this.#trialsToConfirm = hasDice ? 4 : 2;
    this.#current = this.#cheapest(candidates.all).setting;
    this.#hasDice = hasDice;
    this.#price = hasDice ? MOST_PRICE : 3;
  }

  /** Whether it has run out of settings to try, even much larger ones. */
  get isExhausted(): boolean {
    return this.#idleSteps > MAX_IDLE_STEPS;
  }

  /** The smallest setting that has passed its trials, and that the solver has not refuted. */
  get best(): Candidate | undefined {
    return this.#passing().find(({ trials }) => trials >= this.#trialsToConfirm);
  }

  /** The setting that comes nearest to the goals. */
  get nearest(): Candidate | undefined {
    const open = this.#candidates.all.filter(({ setting }) => !this.#isRefuted(setting));
    return open.sort((a, b) => a.shortfall - b.shortfall || a.weight - b.weight)[0];
  }

  refute({ setting }: Candidate): void {
    this.#refuted.add(setting.join());
  }

  /** @param progress - From 0 to 1. The search cools as it goes. */
  async step(progress: number): Promise<void> {
    const candidates = this.#candidates;
    const current = candidates.get(this.#current) as Candidate;
    const luck = -Math.log((1 + this.#random.int(1000)) / 1000);
    // Where every neighbour is dearer, the only way on is through them.
    const heat = HEAT * luck * (Math.max(0, 1 - progress) + this.#stillSteps / STEPS_TO_REHEAT);
    const limit = this.#cost(current) + heat * current.weight;
    // A first trial may flatter a setting, so the most promising is tried again, and so is the one that the search is at.
    const doubted = [this.#passing()[0], current].filter(
      (each) => each && each.trials < this.#trialsToConfirm,
    ) as Candidate[];
    const attempts = [...doubted.map(({ setting, reading: { teams } }) => ({ setting, teams }))];
    attempts.push(...this.#propose(current, limit, WIDTH - attempts.length));
    this.#idleSteps = attempts.length === 0 ? this.#idleSteps + 1 : 0;

    const tried = (await candidates.try(attempts)).filter((each) => each !== undefined);
    const others = tried.filter(({ setting }) => setting.join() !== this.#current.join());
    const next = others.length > 0 ? this.#cheapest(others) : current;
    if (this.#cost(next) < limit) this.#current = next.setting;
    this.#stillSteps = this.#current.join() === current.setting.join() ? this.#stillSteps + 1 : 0;
    // The price rises while the search is outside the goals and falls while it is inside, which keeps it at their edge.
    const isInside = candidates.get(this.#current)?.shortfall === 0;
    this.#price = Math.max(LEAST_PRICE, Math.min(MOST_PRICE, this.#price * (isInside ? 0.95 : 1.05)));
    const { best } = this;
    // With dice the edge is blurred, and a search that begins there confirms nothing for a long time.
    if (this.#hasDice && !best) this.#price = MOST_PRICE;
    // A second trial can show that the search is far from where it seemed to be.
    const home = best ?? this.#cheapest(candidates.all);
    if (this.#cost(home) < 0.9 * this.#cost(candidates.get(this.#current) ?? home)) this.#current = home.setting;
  }

  #propose(current: Candidate, limit: number, count: number): Attempt[] {
    const fresh = new Map<string, Attempt>();
    for (let tries = 0; tries < MAX_PROPOSALS && fresh.size < count; tries++) {
      const setting = new Proposal(this.#levers, current, this.#random).make();
      if (this.#candidates.weightOf(setting) < limit && !this.#candidates.get(setting))
        fresh.set(setting.join(), { setting, teams: current.reading.teams });
    }
    return [...fresh.values()];
  }

  #passing(): Candidate[] {
    return this.#candidates.all
      .filter(({ shortfall, setting }) => shortfall === 0 && !this.#isRefuted(setting))
      .sort((a, b) => a.weight - b.weight);
  }

  #cost({ setting, weight, shortfall }: Candidate): number {
    return weight + this.#price * (shortfall + (this.#isRefuted(setting) ? 0.1 : 0));
  }

  #isRefuted(setting: Setting): boolean {
    return this.#refuted.size > 0 && this.#refuted.has(setting.join());
  }

  #cheapest(some: readonly Candidate[]): Candidate {
    return some.reduce((best, each) => (this.#cost(each) < this.#cost(best) ? each : best));
  }
}
