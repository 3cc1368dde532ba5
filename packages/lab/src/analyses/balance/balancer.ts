import { Random } from "@war/core";
import type { Job } from "../../job.ts";
import { blend, pickRates } from "../../search/pool.ts";
import { answerOf } from "../solve/answer.ts";
import { Candidates, type Candidate } from "./candidates.ts";
import type { Examination } from "./examiner.ts";
import { equilibriumGoals, measureTempo, tempoGoals, type Tempo } from "./goals.ts";
import { measureLevers, type Lever } from "./levers.ts";
import { Outcomes, SAFETY, type Brief, type Outcome } from "./outcomes.ts";
import { Shrinking } from "./shrink.ts";
import { Course, singleChanges, type Style } from "./steer.ts";
import { TEMPO_BATTLES } from "./trial.ts";

/** The shares of the budget at which the search stops to have its best setting examined. */
const CHECKPOINTS = [0.35, 0.6, 0.8];
/** Steering ends once it has had the first number of steps and has come near, or after the second. */
const STEERING_STEPS = [30, 90] as const;
const NEAR = 0.5;
const STYLES: readonly Style[] = [
  { push: 0.05, pull: 0.008, overshoot: 1.7 },
  { push: 0.035, pull: 0.003, overshoot: 1.7 },
];
const STYLE_WITH_DICE: Style = { push: 0.045, pull: 0.002, overshoot: 2.7, isFine: true };
/** Each leg ends after its steps, or at its share of the budget. */
const LEGS_WITH_DICE = [
  { steps: 40, until: 0.45 },
  { steps: 30, until: 0.7 },
  { steps: 30, until: 1 },
];
/** A small game runs out of settings worth trying long before it runs out of battles. */
const TRIALS_PER_KNOB = 120;

/** Searches with quick trials, and believes only what the solver then confirms. */
export class Balancer {
  readonly #job: Job;
  readonly #brief: Brief;
  readonly #outcomes: Outcomes;
  #candidates: Candidates | undefined;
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
    const job = this.#job;
    const { knobs, targets, budget } = this.#brief;
    const total = Math.min(budget.total, 1e9);
    job.stage = "measuring each knob";
    const levers = await measureLevers(
      job,
      knobs,
      Math.ceil(Math.min(3000, total / (job.hasDice ? 200 : 100) / knobs.length)),
    );
    this.#tempo = await measureTempo(job, {}, TEMPO_BATTLES);
    const effort = Math.max(400, Math.min(24_000, budget.total / Math.min(1500, 60 * (knobs.length + 2))));
    const candidates = (this.#candidates = new Candidates(job, levers, targets, this.#tempo, effort));

    const { before } = this.#outcomes;
    if (job.hasDice) candidates.margin = 1.2 * SAFETY;
    const [start] = (await candidates.try([{ setting: before.setting, teams: this.#outcomes.teamsOf(before) }])) as [
      Candidate,
    ];
    if (job.hasDice) await this.#steerByAverages(levers, candidates, start);
    else await this.#steer(levers, candidates, start);
    if (this.#progress < 0.5) await candidates.try(singleChanges(levers, start));

    const shrinking = new Shrinking(levers, candidates, new Random(job.scope.seed, 3), job.hasDice);
    for (const checkpoint of CHECKPOINTS) {
      while (this.#progress < checkpoint && budget.used + 2 * this.#outcomes.cost < 1 && !shrinking.isExhausted) {
        const { best } = shrinking;
        this.#report(best ? `shrinking a patch of size ${best.weight.toFixed(1)}` : "looking for a patch");
        await shrinking.step(this.#progress / 0.8);
      }
      // What a checkpoint would examine is soon outdone, so a tight budget keeps its examinations for the last.
      if (checkpoint === CHECKPOINTS.at(-1) || this.#outcomes.cost < 0.1)
        await this.#examineBest(shrinking, candidates, 2);
    }
    if (!this.outcome.met) await this.#examineBest(shrinking, candidates, 3, true);
  }

  /** The share of the budget that is spent, or of the settings that are worth trying. */
  get #progress(): number {
    const { budget, knobs } = this.#brief;
    return Math.max(budget.used, (this.#candidates?.trials ?? 0) / (TRIALS_PER_KNOB * (knobs.length + 2)));
  }

  /** Two courses run side by side, until one has come near the goals. */
  async #steer(levers: readonly Lever[], candidates: Candidates, start: Candidate): Promise<void> {
    const lanes = STYLES.map((style) => ({
      course: new Course(levers, this.#brief.targets, this.#job.scope.caps, style),
      at: start,
    }));
    for (let step = 0; step < STEERING_STEPS[1] && this.#progress < 0.45; step++) {
      const isNear = candidates.all.some(({ shortfall }) => shortfall < NEAR);
      if (isNear && (step >= STEERING_STEPS[0] || this.#progress > 0.3)) break;
      this.#report("steering towards the goals");
      for (const { course, at } of lanes) course.step(at.reading);
      const tried = await candidates.try(
        lanes.map(({ course, at }) => ({ setting: course.setting(), teams: at.reading.teams })),
      );
      lanes.forEach((lane, index) => (lane.at = tried[index] ?? lane.at));
    }
  }

  /**
   * With dice, the setting that did best in its trials was mostly the luckiest. So one course aims well inside the goals,
   * and where it has been on average is examined. If that fails, it goes on from what the solver found.
   */
  async #steerByAverages(levers: readonly Lever[], candidates: Candidates, start: Candidate): Promise<void> {
    const outcomes = this.#outcomes;
    const { names, caps } = this.#job.scope;
    const course = new Course(levers, this.#brief.targets, caps, STYLE_WITH_DICE);
    let { teams } = start.reading;
    course.step(start.reading);
    for (const leg of LEGS_WITH_DICE) {
      let steps = 0;
      for (; steps < leg.steps && this.#progress < Math.min(leg.until, 0.97 - outcomes.cost); steps++) {
        this.#report("steering towards the goals");
        const attempt = { setting: course.setting(), teams };
        const readings = (await candidates.read([attempt, attempt])).filter((reading) => reading !== undefined);
        if (readings.length === 0) return;
        const mix = blend(readings.map((reading) => reading.mix));
        course.step({ mix, picks: pickRates(mix, names.length) });
        // Both trials' good teams go on, and the rest from one of them.
        teams = [...mix.map(({ team }) => team), ...(readings[steps % readings.length]?.teams ?? [])];
      }
      if (!outcomes.canAffordAnother || (steps === 0 && outcomes.hasPatch)) return;
      const setting = course.setting(Math.floor(steps / 2));
      const outcome = await outcomes.examine(setting, candidates.weightOf(setting));
      if (outcomes.isSafe(outcome)) return;
      teams = [...outcomes.teamsOf(outcome), ...teams];
    }
  }

  /** Examines the best setting, and the next if that fails, while they would improve on what is confirmed. */
  async #examineBest(shrinking: Shrinking, candidates: Candidates, tries: number, orNearest = false): Promise<void> {
    const outcomes = this.#outcomes;
    for (let tried = 0; tried < tries; tried++) {
      const candidate = shrinking.best ?? (orNearest ? shrinking.nearest : undefined);
      if (!candidate || !outcomes.canAffordAnother) return;
      if (outcomes.isSafe(outcomes.best) && outcomes.best.weight <= candidate.weight) return;
      if (outcomes.isSafe(await outcomes.examine(candidate.setting, candidate.weight))) return;
      // The trials were too kind, so from now on they must clear the goals by more.
      shrinking.refute(candidate);
      candidates.margin *= 1.08;
    }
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
    return { setting: best.setting, weight: best.weight, solution, goals, met: false };
  }
}
