import { Random } from "@war/core";
import type { Budget } from "../../budget.ts";
import type { Job } from "../../job.ts";
import { patchOf, type Knob } from "../../knobs.ts";
import { answerOf } from "../solve/answer.ts";
import { Candidates, type Candidate } from "./candidates.ts";
import type { Examination, Examiner } from "./examiner.ts";
import { distance, equilibriumGoals, measureTempo, tempoGoals, type Targets, type Tempo } from "./goals.ts";
import { measureLevers } from "./levers.ts";
import type { Setting } from "./settings.ts";
import { Shrinking } from "./shrink.ts";
import { singleChanges, Steering } from "./steer.ts";
import { TEMPO_BATTLES } from "./trial.ts";

/** A setting that the solver has examined. */
export interface Outcome extends Examination {
  readonly setting: Setting;
}

export interface Brief {
  readonly knobs: readonly Knob[];
  readonly targets: Targets;
  readonly budget: Budget;
  readonly examiner: Examiner;
}

/** The shares of the budget at which the search stops to have its best setting examined. */
const CHECKPOINTS = [0.35, 0.6, 0.8];
/** Steering ends once it has had the first number of steps and has come near, or after the second. */
const STEERING_STEPS = [30, 90] as const;
const NEAR = 0.5;
/** A small game runs out of settings worth trying long before it runs out of battles. */
const TRIALS_PER_KNOB = 120;
/** A sampled pick rate must beat its goal by this factor, or another seed might well fail it. */
const SAFETY = 1.25;

/** Searches with quick trials, and believes only what the solver then confirms. */
export class Balancer {
  readonly #job: Job;
  readonly #brief: Brief;
  /** Every setting examined, starting with the game as it is. */
  readonly #outcomes: (Outcome & { readonly weight: number })[];
  #candidates: Candidates | undefined;
  #tempo: Tempo = { draws: 0, length: 0 };
  /** The share of the budget that the dearest examination took. */
  #examinationShare: number;

  constructor(job: Job, brief: Brief, before: Examination) {
    this.#job = job;
    this.#brief = brief;
    this.#outcomes = [{ ...before, setting: brief.knobs.map(({ value }) => value), weight: 0 }];
    this.#examinationShare = brief.budget.used;
  }

  /** The smallest setting that meets the goals, or else the one that comes nearest. */
  get outcome(): Outcome {
    const rank = (each: Outcome): number => (this.#isSafe(each) ? 0 : each.met ? 1 : 2 + distance(each.goals));
    const [best] = this.#outcomes.toSorted((a, b) => rank(a) - rank(b) || a.weight - b.weight);
    const isUnexamined = this.#outcomes.length === 1 && this.#job.signal?.aborted;
    return (isUnexamined && this.#roughOutcome()) || (best as Outcome);
  }

  async run(): Promise<void> {
    const job = this.#job;
    const { knobs, targets, budget } = this.#brief;
    const total = Math.min(budget.total, 1e9);
    job.stage = "measuring each knob";
    const levers = await measureLevers(job, knobs, Math.ceil(Math.min(3000, total / 100 / knobs.length)));
    this.#tempo = await measureTempo(job, {}, TEMPO_BATTLES);
    const effort = Math.max(400, Math.min(24_000, budget.total / Math.min(1500, 60 * (knobs.length + 2))));
    const candidates = (this.#candidates = new Candidates(job, levers, targets, this.#tempo, effort));
    const progress = (): number => Math.max(budget.used, candidates.trials / (TRIALS_PER_KNOB * (knobs.length + 2)));

    const { setting, solution } = this.#outcomes[0] as Outcome;
    const teams = solution.strategy.slice(0, 64).map(({ team }) => team.map((name) => job.scope.names.indexOf(name)));
    const [start] = (await candidates.try([{ setting, teams }])) as [Candidate];
    const steering = new Steering(levers, targets, job.scope.caps, start);
    for (let step = 0; step < STEERING_STEPS[1] && progress() < 0.45; step++) {
      const isNear = candidates.all.some(({ shortfall }) => shortfall < NEAR);
      if (isNear && (step >= STEERING_STEPS[0] || progress() > 0.3)) break;
      this.#report("steering towards the goals");
      await steering.step(candidates);
    }
    if (progress() < 0.45) await candidates.try(singleChanges(levers, start));

    const shrinking = new Shrinking(levers, candidates, new Random(job.scope.seed, 3), job.hasDice);
    for (const checkpoint of CHECKPOINTS) {
      while (progress() < checkpoint && budget.used + this.#examinationShare < 0.95 && !shrinking.isExhausted) {
        const { best } = shrinking;
        this.#report(best ? `shrinking a patch of size ${best.weight.toFixed(1)}` : "looking for a patch");
        await shrinking.step(progress() / 0.8);
      }
      // What a checkpoint would examine is soon outdone, so a tight budget keeps its examinations for the last.
      if (checkpoint === CHECKPOINTS.at(-1) || this.#examinationShare < 0.1)
        await this.#examineBest(shrinking, candidates, 2);
    }
    if (!this.outcome.met) await this.#examineBest(shrinking, candidates, 3, true);
  }

  /** Examines the best setting, and the next if that fails, while they would improve on what is confirmed. */
  async #examineBest(shrinking: Shrinking, candidates: Candidates, tries: number, orNearest = false): Promise<void> {
    const { knobs, budget, examiner } = this.#brief;
    for (let tried = 0; tried < tries; tried++) {
      const candidate = shrinking.best ?? (orNearest ? shrinking.nearest : undefined);
      if (!candidate || this.#outcomes.some((each) => this.#isSafe(each) && each.weight <= candidate.weight)) return;
      if (this.#outcomes.length > 1 && budget.used + this.#examinationShare > 1) return;
      const { setting, weight } = candidate;
      const usedBefore = budget.used;
      const outcome = { ...(await examiner.examine(patchOf(knobs, setting), "checking a patch")), setting, weight };
      this.#job.signal?.throwIfAborted();
      this.#examinationShare = Math.max(this.#examinationShare, budget.used - usedBefore);
      this.#outcomes.push(outcome);
      if (this.#isSafe(outcome)) return;
      // The trials were too kind, so from now on they must clear the goals by more.
      shrinking.refute(candidate);
      candidates.margin *= 1.08;
    }
  }

  #isSafe({ met, solution }: Outcome): boolean {
    return met && (solution.exact || solution.picks.every(({ rate }) => rate >= SAFETY * this.#brief.targets.minPick));
  }

  #report(stage: string): void {
    this.#job.stage = stage;
    this.#job.expect(this.#brief.budget.left);
  }

  /** For a job that was stopped before its first examination: the most promising setting, as its trial saw it. */
  #roughOutcome(): Outcome | undefined {
    const [best] = (this.#candidates?.all ?? []).sort((a, b) => a.shortfall - b.shortfall || a.weight - b.weight);
    if (!best) return undefined;
    const { mix, reply, exploitability, tempo } = best.reading;
    const figures = { exploitability, low: 0, high: 0.5, converged: false, rounds: 0 };
    const solution = answerOf(this.#job, { method: "search", mix, reply, ...figures }, false);
    const goals = [...equilibriumGoals(solution, this.#brief.targets), ...tempoGoals(tempo, this.#tempo)];
    return { setting: best.setting, solution, goals, met: false };
  }
}
