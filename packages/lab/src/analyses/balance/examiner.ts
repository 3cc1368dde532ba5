import type { Patch } from "@war/core";
import type { Job } from "../../job/job.ts";
import { secondsPerBattle } from "../../job/pace.ts";
import type { SolveAnswer } from "../solve/answer.ts";
import { solve, typicalBattles } from "../solve/solve.ts";
import type { BalanceOptions, Goal } from "./answer.ts";
import { equilibriumGoals, measureTempo, tempoGoals, type Targets, type Tempo } from "./goals.ts";

/** A patch, as the real solver finds it. */
export interface Examination {
  readonly solution: SolveAnswer;
  readonly goals: readonly Goal[];
  readonly met: boolean;
}

/** The most of a budget that one examination should take. */
const SHARE = 1 / 7;
const TEMPO_BATTLES = 8000;
/** What the work around the kernel adds to each of its battles. */
const OVERHEAD_SECONDS = 5e-7;

/** Measures the game under patches, each time from nothing, as `solve` would for anyone who checks. */
export class Examiner {
  /** What each `solve` is given, if the usual one is too large for the budget. */
  readonly solveBattles: number | undefined;
  readonly #job: Job;
  readonly #targets: Targets;
  readonly #tempoBattles: number;
  #tempoBefore: Tempo | undefined;

  static async within(
    job: Job,
    targets: Targets,
    { battles = Infinity, seconds, check }: BalanceOptions,
  ): Promise<Examiner> {
    const inTime =
      seconds === undefined
        ? Infinity
        : (seconds * job.runner.threads) /
          ((await secondsPerBattle(job, Math.min(0.5, seconds / 20))) + OVERHEAD_SECONDS);
    return new Examiner(job, targets, Math.floor(Math.min(battles, inTime) * (check ? 0.9 : SHARE)));
  }

  /** @param allowance - The battles that one examination may take. */
  private constructor(job: Job, targets: Targets, allowance: number) {
    this.solveBattles = allowance < typicalBattles(job) ? Math.max(1000, allowance) : undefined;
    this.#job = job;
    this.#targets = targets;
    this.#tempoBattles = Math.ceil(Math.min(TEMPO_BATTLES, allowance / 10));
  }

  /** The first patch must be the empty one, by which the others' battles are judged. */
  async examine(patch: Patch, stage: string): Promise<Examination> {
    const job = this.#job;
    job.progress.stage = stage;
    const tempo = await measureTempo(job, patch, this.#tempoBattles);
    const solution = await solve(job.under(patch), { battles: this.solveBattles });
    const goals = [...equilibriumGoals(solution, this.#targets), ...tempoGoals(tempo, (this.#tempoBefore ??= tempo))];
    return { solution, goals, met: solution.converged && goals.every(({ met }) => met) };
  }
}
