import { Random } from "@war/core";
import type { Job } from "../../job/job.ts";
import { blend, pickRates } from "../../search/pool.ts";
import { Candidates, type Candidate, type Ground } from "./candidates.ts";
import { SAFETY, type Brief, type Outcomes } from "./outcomes.ts";
import { Shrinking } from "./shrink.ts";
import { Course, singleChanges, type Style } from "./steer.ts";
import type { Reading } from "./trial.ts";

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

/** One search from the game as it is: it steers towards the goals, shrinks the patch, and has its best settings examined. */
export class Pass {
  readonly candidates: Candidates;
  readonly #job: Job;
  readonly #brief: Brief;
  readonly #ground: Ground;
  readonly #outcomes: Outcomes;
  readonly #random: Random;
  /** The share of the budget that earlier passes spent. */
  readonly #spent: number;

  constructor(job: Job, brief: Brief, ground: Ground, outcomes: Outcomes, earlier?: Pass) {
    this.candidates = new Candidates(job, brief.targets, ground, earlier?.candidates.nextNumber);
    this.#job = job;
    this.#brief = brief;
    this.#ground = ground;
    this.#outcomes = outcomes;
    this.#random = earlier ? earlier.#random : new Random(job.scope.seed, 3);
    this.#spent = earlier ? brief.budget.used : 0;
  }

  async run(): Promise<void> {
    const { candidates } = this;
    const { hasDice } = this.#job;
    const { levers } = this.#ground;
    const outcomes = this.#outcomes;
    const { before } = outcomes;
    if (hasDice) candidates.margin = 1.2 * SAFETY;
    const [start] = (await candidates.try([{ setting: before.setting, teams: outcomes.teamsOf(before) }])) as [
      Candidate,
    ];
    if (hasDice) await this.#steerByAverages(start);
    else await this.#steer(start);
    if (this.#progress < 0.5) await candidates.try(singleChanges(levers, start));

    const shrinking = new Shrinking(levers, candidates, this.#random, hasDice);
    await this.#shrink(shrinking);
    if (!outcomes.best.met) await this.#examineBest(shrinking, 3, true);
  }

  /** The share that is spent of this pass's budget, or of the settings that are worth trying. */
  get #progress(): number {
    const { budget, knobs } = this.#brief;
    const worthTrying = TRIALS_PER_KNOB * (knobs.length + 2);
    return Math.max((budget.used - this.#spent) / (1 - this.#spent), this.candidates.trials / worthTrying);
  }

  /** Two courses run side by side, until one has come near the goals. */
  async #steer(start: Candidate): Promise<void> {
    const lanes = STYLES.map((style) => ({
      course: new Course(this.#ground.levers, this.#brief.targets, this.#job.scope.caps, style),
      at: start,
    }));
    for (let step = 0; step < STEERING_STEPS[1] && this.#progress < 0.45; step++) {
      const isNear = this.candidates.all.some(({ shortfall }) => shortfall < NEAR);
      if (isNear && (step >= STEERING_STEPS[0] || this.#progress > 0.3)) break;
      this.#report("steering towards the goals");
      for (const { course, at } of lanes) course.step(at.reading, this.#stretch([at.reading]));
      const tried = await this.candidates.try(
        lanes.map(({ course, at }) => ({ setting: course.setting(), teams: at.reading.teams })),
      );
      lanes.forEach((lane, index) => (lane.at = tried[index] ?? lane.at));
    }
  }

  /**
   * With dice, the setting that did best in its trials was mostly the luckiest. So one course aims well inside the goals,
   * and where it has been on average is examined. If that fails, it goes on from what the solver found.
   */
  async #steerByAverages(start: Candidate): Promise<void> {
    const outcomes = this.#outcomes;
    const { names, caps } = this.#job.scope;
    const course = new Course(this.#ground.levers, this.#brief.targets, caps, STYLE_WITH_DICE);
    let { teams } = start.reading;
    course.step(start.reading, 1);
    for (const leg of LEGS_WITH_DICE) {
      let steps = 0;
      for (
        ;
        steps < leg.steps && this.#progress < leg.until && this.#brief.budget.used + outcomes.cost < 0.97;
        steps++
      ) {
        this.#report("steering towards the goals");
        const attempt = { setting: course.setting(), teams };
        const readings = (await this.candidates.read([attempt, attempt])).filter((reading) => reading !== undefined);
        if (readings.length === 0) return;
        const mix = blend(readings.map((reading) => reading.mix));
        course.step({ mix, picks: pickRates(mix, names.length) }, this.#stretch(readings));
        // Both trials' good teams go on, and the rest from one of them.
        teams = [...mix.map(({ team }) => team), ...(readings[steps % readings.length]?.teams ?? [])];
      }
      if (!outcomes.canAffordAnother || (steps === 0 && outcomes.hasPatch)) return;
      const setting = course.setting(Math.floor(steps / 2));
      const outcome = await outcomes.examine(setting, this.candidates.weightOf(setting));
      if (outcomes.isSafe(outcome)) return;
      teams = [...outcomes.teamsOf(outcome), ...teams];
    }
  }

  async #shrink(shrinking: Shrinking): Promise<void> {
    const { budget } = this.#brief;
    const outcomes = this.#outcomes;
    for (const checkpoint of CHECKPOINTS) {
      while (this.#progress < checkpoint && budget.used + 2 * outcomes.cost < 1 && !shrinking.isExhausted) {
        const { best } = shrinking;
        this.#report(best ? `shrinking a patch of size ${best.weight.toFixed(1)}` : "looking for a patch");
        await shrinking.step(this.#progress / 0.8);
      }
      // What a checkpoint would examine is soon outdone, so a tight budget keeps its examinations for the last.
      if (checkpoint === CHECKPOINTS.at(-1) || outcomes.cost < 0.1) await this.#examineBest(shrinking, 2);
    }
  }

  /** Examines the best setting, and the next if that fails, while they would improve on what is confirmed. */
  async #examineBest(shrinking: Shrinking, tries: number, orNearest = false): Promise<void> {
    const outcomes = this.#outcomes;
    for (let tried = 0; tried < tries; tried++) {
      const candidate = shrinking.best ?? (orNearest ? shrinking.nearest : undefined);
      if (!candidate || !outcomes.canAffordAnother) return;
      if (outcomes.isSafe(outcomes.best) && outcomes.best.weight <= candidate.weight) return;
      if (outcomes.isSafe(await outcomes.examine(candidate.setting, candidate.weight))) return;
      // The trials were too kind, so from now on they must clear the goals by more.
      shrinking.refute(candidate);
      this.candidates.margin *= 1.08;
    }
  }

  /** How many times as long as in the game as it is the battles were, in these trials. */
  #stretch(readings: readonly Reading[]): number {
    return readings.reduce((sum, { tempo }) => sum + tempo.length, 0) / readings.length / this.#ground.tempo.length;
  }

  #report(stage: string): void {
    this.#job.progress.stage = stage;
    this.#job.progress.expect(this.#brief.budget.left);
  }
}
