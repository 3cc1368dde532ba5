import type { Job } from "../../job/job.ts";
import { patchOf } from "../../knobs.ts";
import type { Team } from "../../teams/mutate.ts";
import { distance, tempoGoals, type Targets, type Tempo } from "./goals.ts";
import type { Lever } from "./levers.ts";
import { changesOf, sizeOf, type Setting } from "./settings.ts";
import { trialTask, type Reading } from "./trial.ts";

/** A setting of the knobs, and what its trials have shown. */
export interface Candidate {
  readonly setting: Setting;
  /** The patch's size, with a little more for each number that it changes, which settles ties. */
  readonly weight: number;
  readonly trials: number;
  /** The last trial's, but with the pick rates of them all. */
  readonly reading: Reading;
  /** The chance of the likeliest team. */
  readonly top: number;
  /** For each animal, how far it is from being picked enough. */
  readonly needs: readonly number[];
  /** How far it is from meeting the goals with room to spare. 0 if it does. */
  readonly shortfall: number;
}

/** A setting to try, and the teams to start from. */
export interface Attempt {
  readonly setting: Setting;
  readonly teams: readonly Team[];
}

/** What trials need to know of the game. */
export interface Ground {
  readonly levers: readonly Lever[];
  /** That of the game as it is, over a trial's sample. */
  readonly tempo: Tempo;
  /** The battles of a round of a trial. */
  readonly effort: number;
}

const WEIGHT_OF_A_CHANGE = 0.01;
/** How much a gap counts beside a pick rate of 0. */
const GAP_WEIGHT = 4;
/** A little inside the goal, since a trial's sample is small. */
const LENGTH_LEEWAY = 0.22;

/** Every setting that has been tried. */
export class Candidates {
  trials = 0;
  #margin = 1.1;
  readonly #job: Job;
  readonly #levers: readonly Lever[];
  readonly #targets: Targets;
  readonly #tempo: Tempo;
  readonly #effort: number;
  readonly #firstNumber: number;
  readonly #known = new Map<string, Candidate>();

  constructor(job: Job, targets: Targets, { levers, tempo, effort }: Ground, firstNumber = 0) {
    this.#job = job;
    this.#levers = levers;
    this.#targets = targets;
    this.#tempo = tempo;
    this.#effort = effort;
    this.#firstNumber = firstNumber;
  }

  /** Each trial has a number of its own, from which its random numbers follow. */
  get nextNumber(): number {
    return this.#firstNumber + this.trials;
  }

  /** The factor by which a trial must beat the goals, since the solver will not see quite what it saw. */
  get margin(): number {
    return this.#margin;
  }

  set margin(margin: number) {
    this.#margin = margin;
    for (const [key, known] of this.#known) this.#known.set(key, this.#judge(known));
  }

  get all(): Candidate[] {
    return [...this.#known.values()];
  }

  get(setting: Setting): Candidate | undefined {
    return this.#known.get(setting.join());
  }

  weightOf(setting: Setting): number {
    const changes = changesOf(this.#levers, setting);
    return sizeOf(changes) + WEIGHT_OF_A_CHANGE * changes.length;
  }

  /** Tries settings side by side. One that was tried before gets a more thorough trial, which adds to the earlier ones. */
  async try(attempts: readonly Attempt[]): Promise<(Candidate | undefined)[]> {
    await this.read(attempts);
    return attempts.map(({ setting }) => this.get(setting));
  }

  /** The same, but gives what each of these trials saw by itself. */
  async read(attempts: readonly Attempt[]): Promise<(Reading | undefined)[]> {
    const { hasDice } = this.#job;
    const tasks = attempts.map(({ setting, teams }, index) => ({
      patch: patchOf(this.#levers, setting),
      ...{ teams, number: this.#firstNumber + this.trials++, effort: this.#effort, hasDice, index },
      ...(this.get(setting) && !hasDice
        ? { rounds: 8, tolerance: 0.006 }
        : { rounds: hasDice ? 2 : 3, tolerance: 0.025 }),
    }));
    const readings: (Reading | undefined)[] = [];
    await this.#job.run(trialTask, tasks, ({ reading }, { index }) => (readings[index] = reading));
    // Noted in their own order, not in that in which the threads finished.
    attempts.forEach(({ setting }, index) => readings[index] && this.#note(setting, readings[index]));
    return readings;
  }

  #note(setting: Setting, reading: Reading): void {
    const earlier = this.#known.get(setting.join());
    const trials = (earlier?.trials ?? 0) + 1;
    // With dice each trial is one more sample. With none, a later one is simply better.
    const blend = (old: number | undefined, value: number): number =>
      old !== undefined && this.#job.hasDice ? old + (value - old) / trials : value;
    const picks = reading.picks.map((pick, animal) => blend(earlier?.reading.picks[animal], pick));
    const top = blend(earlier?.top, reading.mix[0]?.probability ?? 1);
    const weight = this.weightOf(setting);
    this.#known.set(setting.join(), this.#judge({ setting, weight, trials, top, reading: { ...reading, picks } }));
  }

  #judge(known: Omit<Candidate, "needs" | "shortfall">): Candidate {
    const { picks, gaps, tempo } = known.reading;
    const { minPick, maxTeam } = this.#targets;
    const { caps } = this.#job.scope;
    const needs = picks.map((pick, animal) => {
      const lack = caps[animal] && minPick > 0 ? Math.max(0, 1 - pick / Math.min(1, minPick * this.margin)) : 0;
      return lack > 0 ? lack + GAP_WEIGHT * (gaps[animal] ?? 0) : 0;
    });
    const excess = maxTeam < 1 ? Math.max(0, known.top - maxTeam / Math.sqrt(this.margin)) : 0;
    const tempoMiss = distance(tempoGoals(tempo, this.#tempo, LENGTH_LEEWAY));
    return { ...known, needs, shortfall: needs.reduce((sum, need) => sum + need) / 2 + 3 * excess + 5 * tempoMiss };
  }
}
