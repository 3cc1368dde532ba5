import type { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { patchOf, type Knob } from "../../knobs.ts";
import type { Team } from "../../teams/mutate.ts";
import type { Examination, Examiner } from "./examiner.ts";
import { distance, type Targets } from "./goals.ts";
import type { Setting } from "./settings.ts";

/** What a balancing is asked to do, and with what. */
export interface Brief {
  readonly knobs: readonly Knob[];
  readonly targets: Targets;
  readonly budget: Allowance;
  readonly examiner: Examiner;
}

/** A setting that the solver has examined. */
export interface Outcome extends Examination {
  readonly setting: Setting;
  /** The patch's size, as a candidate's. */
  readonly weight: number;
}

/** With dice, a pick rate must beat its goal by this factor, or another seed might well fail it. */
export const SAFETY = 1.25;
const TEAMS_TO_GO_ON_FROM = 64;

/** The settings that the solver has examined, starting with the game as it is. Only these are ever called balanced. */
export class Outcomes {
  readonly before: Outcome;
  readonly #job: Job;
  readonly #brief: Brief;
  readonly #patched: Outcome[] = [];
  /** In portions of the budget. */
  #dearest: number;

  constructor(job: Job, brief: Brief, before: Examination) {
    this.#job = job;
    this.#brief = brief;
    this.before = { ...before, setting: brief.knobs.map(({ value }) => value), weight: 0 };
    this.#dearest = brief.budget.used;
  }

  /** The share of the budget that the dearest examination took. */
  get cost(): number {
    return this.#dearest / this.#brief.budget.portions;
  }

  /** The smallest setting that meets the goals, or else the one that comes nearest. */
  get best(): Outcome {
    const rank = (each: Outcome): number => (this.isSafe(each) ? 0 : each.met ? 1 : 2 + distance(each.goals));
    return [this.before, ...this.#patched].sort((a, b) => rank(a) - rank(b) || a.weight - b.weight)[0] ?? this.before;
  }

  get hasPatch(): boolean {
    return this.#patched.length > 0;
  }

  /** The first patch is examined whatever is left of the budget, since there would be no answer without it. */
  get canAffordAnother(): boolean {
    return !this.hasPatch || this.#brief.budget.used + this.cost <= 1;
  }

  async examine(setting: Setting, weight: number): Promise<Outcome> {
    const { knobs, budget, examiner } = this.#brief;
    const usedBefore = budget.used;
    const outcome = { ...(await examiner.examine(patchOf(knobs, setting), "checking a patch")), setting, weight };
    this.#job.signal?.throwIfAborted();
    this.#dearest = Math.max(this.#dearest, (budget.used - usedBefore) * budget.portions);
    this.#patched.push(outcome);
    return outcome;
  }

  isSafe({ met, solution }: Outcome): boolean {
    const least = SAFETY * this.#brief.targets.minPick;
    return met && (!this.#job.hasDice || solution.picks.every(({ rate }) => rate >= least));
  }

  /** The likeliest teams of an outcome, from which later trials can start. */
  teamsOf({ solution }: Outcome): Team[] {
    const { names } = this.#job.scope;
    return solution.strategy.slice(0, TEAMS_TO_GO_ON_FROM).map(({ team }) => team.map((name) => names.indexOf(name)));
  }
}
