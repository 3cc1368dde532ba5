// Among few teams nothing need be guessed: a change replays the matchups that hold its card, and the field is solved again.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import { Matrix, type Tempo } from "../../field/matrix.ts";
import type { BattlesLeft } from "../../field/measure.ts";
import { ROUGH, solveMatrix } from "../../field/shares.ts";
import type { Job } from "../../job/job.ts";
import { ranges } from "../../job/scheduler.ts";
import { SEEDS } from "../../search/duels.ts";
import type { Goal, GoalOptions } from "../check/goal.ts";
import { Limits } from "../check/limits.ts";
import { matrixTempo } from "../check/tempo.ts";
import { exactUnbeaten } from "../check/unbeaten.ts";
import { gaugesOf, MARGIN, type Gauge } from "./gauges.ts";
import type { Measure, Trial } from "./measure.ts";

/** With dice, a matrix is rolled until it has about this many battles. Its rates are then known to within the margin. */
const BATTLES = 30_000;
/** The fewer the dice, the less margin is needed. But with none, a goal that is missed by a hair would not be worth a step. */
const LEAST_MARGIN = 0.1;
/** So many patches are in play at once, so that the threads go on while one is being solved. */
const AT_ONCE = 4;

export class ByMatrix implements Measure {
  margin = MARGIN;
  readonly isSlow = false;
  readonly isThorough = true;
  readonly #job: Job;
  readonly #options: GoalOptions;
  readonly #skill: number;
  readonly #seed: number;
  readonly #rolls: number;
  /** By their patches. A search in a dead end tries the same ones again. */
  readonly #known = new Map<string, Goal[]>();
  #unpatched: Tempo | undefined;
  #last: { readonly job: Job; readonly matrix: Matrix } | undefined;

  constructor(job: Job, options: GoalOptions, { skill, random }: Field) {
    [this.#job, this.#options, this.#skill, this.#seed] = [job, options, skill, random.int(SEEDS)];
    this.#rolls = Math.ceil(BATTLES / job.space.size ** 2);
  }

  async read(patch: Patch): Promise<Goal[]> {
    const job = this.#job.under(patch);
    const matrix = await this.#playAll(job);
    this.#unpatched ??= (Object.keys(patch).length > 0 ? await this.#playAll(this.#job) : matrix).tempo;
    this.margin = Math.max(LEAST_MARGIN, MARGIN * Math.sqrt(matrix.dicey.size / BATTLES));
    this.#last = { job, matrix };
    return this.#judge(job, matrix);
  }

  async foresee(
    present: Patch,
    trials: readonly Trial[],
    gauges: readonly Gauge[],
    left: BattlesLeft,
  ): Promise<number[][][]> {
    const shifts = [];
    const { job, matrix } = this.#last as { job: Job; matrix: Matrix };
    for (const { card, patches } of trials) {
      const animal = job.scope.names.indexOf(card);
      const cells = matrix.cellsWith((team) => team.includes(animal));
      if (left() < patches.length * (cells.length + (this.#rolls - 1) * matrix.dicey.size)) break;
      const play = async (patch: Patch): Promise<Goal[]> => {
        if (patch[card]?.cost === present[card]?.cost)
          return this.#judge(job, await matrix.without(cells).play(this.#job, cells, this.#rolls, this.#seed, patch));
        // Another cost makes other teams legal.
        const other = this.#job.under(patch);
        return this.#judge(other, await this.#playAll(other));
      };
      const goalsUnder = async (patch: Patch): Promise<Goal[]> => {
        const key = JSON.stringify(patch);
        if (!this.#known.has(key)) this.#known.set(key, await play(patch));
        return this.#known.get(key) as Goal[];
      };
      const outcomes: Goal[][] = [];
      for (const { from, to } of ranges(patches.length, AT_ONCE))
        outcomes.push(...(await Promise.all(patches.slice(from, to).map(goalsUnder))));
      shifts.push(
        outcomes.map((goals) => gaugesOf(goals).map(({ level }, at) => level - (gauges[at]?.level ?? level))),
      );
    }
    return shifts;
  }

  #playAll(job: Job): Promise<Matrix> {
    const matrix = new Matrix(job.space.teams());
    return matrix.play(
      job,
      matrix.cellsWith(() => true),
      this.#rolls,
      this.#seed,
    );
  }

  #judge(job: Job, matrix: Matrix): Goal[] {
    const solved = solveMatrix(job, matrix, this.#skill, ROUGH);
    const tempo = matrixTempo(this.#unpatched ? [this.#unpatched] : solved.tempos, solved.tempos);
    return [...new Limits(job, this.#options).judge(solved.rates), exactUnbeaten(job, matrix.teams, solved), ...tempo];
  }
}
