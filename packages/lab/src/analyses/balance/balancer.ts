import type { Job } from "../../job/job.ts";
import { answerOf } from "../solve/answer.ts";
import type { Ground } from "./candidates.ts";
import type { Examination } from "./examiner.ts";
import { equilibriumGoals, measureTempo, tempoGoals, type Tempo } from "./goals.ts";
import { measureLevers } from "./levers.ts";
import { Outcomes, type Brief, type Outcome } from "./outcomes.ts";
import { Pass } from "./pass.ts";
import { TEMPO_BATTLES } from "./trial.ts";

/** A pass that misses the goals has mostly steered into a dead end, so a fresh one does better than a longer one. */
const MAX_PASSES = 3;
/** No further pass begins once this share of the budget is spent. */
const LAST_START = 0.7;

/** Searches with quick trials, and believes only what the solver then confirms. */
export class Balancer {
  readonly #job: Job;
  readonly #brief: Brief;
  readonly #outcomes: Outcomes;
  #pass: Pass | undefined;
  #tempo: Tempo = { draws: 0, length: 0 };

  constructor(job: Job, brief: Brief, before: Examination) {
    this.#job = job;
    this.#brief = brief;
    this.#outcomes = new Outcomes(job, brief, before);
  }

  get outcome(): Outcome {
    const isUnexamined = !this.#outcomes.hasPatch && this.#job.signal?.aborted;
    return (isUnexamined && this.#roughOutcome()) || this.#outcomes.best;
  }

  async run(): Promise<void> {
    const { budget } = this.#brief;
    const ground = await this.#survey();
    for (let passes = 1; ; passes++) {
      this.#pass = new Pass(this.#job, this.#brief, ground, this.#outcomes, this.#pass);
      await this.#pass.run();
      if (this.outcome.met || passes === MAX_PASSES) return;
      budget.extend();
      if (budget.used > LAST_START) return;
    }
  }

  async #survey(): Promise<Ground> {
    const job = this.#job;
    const { knobs, budget } = this.#brief;
    job.progress.stage = "measuring each knob";
    const share = Math.min(budget.total, 1e9) / (job.hasDice ? 200 : 100) / knobs.length;
    const levers = await measureLevers(job, knobs, Math.ceil(Math.min(3000, share)));
    this.#tempo = await measureTempo(job, {}, TEMPO_BATTLES);
    const effort = Math.max(400, Math.min(24_000, budget.total / Math.min(1500, 60 * (knobs.length + 2))));
    return { levers, tempo: this.#tempo, effort };
  }

  /** For a job that was stopped before its first examination: the most promising setting, as its trial saw it. */
  #roughOutcome(): Outcome | undefined {
    const [best] = (this.#pass?.candidates.all ?? []).sort((a, b) => a.shortfall - b.shortfall || a.weight - b.weight);
    if (!best) return undefined;
    const { mix, reply, exploitability, tempo } = best.reading;
    const figures = { exploitability, low: 0, high: 0.5, converged: false, rounds: 0 };
    const solution = answerOf(this.#job, { method: "search", mix, reply, ...figures }, false);
    const goals = [...equilibriumGoals(solution, this.#brief.targets), ...tempoGoals(tempo, this.#tempo)];
    return { setting: best.setting, weight: best.weight, solution, goals, met: false };
  }
}
