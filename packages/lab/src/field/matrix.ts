// A game with few teams needs no walks: every team plays every other, and only battles that roll dice are played again.
import type { Patch } from "@war/core";
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import { sum } from "../math/statistics.ts";
import { SEEDS } from "../search/duels.ts";
import { BATTLES_PER_TASK, endingsTask } from "../search/paired.ts";
import { add, copy, pack, pointsFor } from "../teams/lineups.ts";
import type { Team } from "../teams/team.ts";

/** With more, a matrix that has dice costs more than the walks. */
export const FEW_TEAMS = 300;

/** A row for each team: its mean score over both seats against each. */
export type Scores = readonly Float32Array[];

/** The share of all the matchups that are drawn, and their mean turns. */
export type Tempo = Readonly<Record<"draws" | "length", number>>;

/** How some teams fare against each other. A cell is one matchup: its first team × their number + its second. */
export class Matrix {
  readonly teams: readonly Team[];
  /** The cells whose battles roll dice. */
  readonly dicey = new Set<number>();
  /** For each cell, its battles, and their sums of the first team's points, of draws and of turns. */
  #sums: [Float32Array, Float32Array, Float32Array, Float32Array];

  constructor(teams: readonly Team[]) {
    const zeros = (): Float32Array => new Float32Array(teams.length ** 2);
    this.teams = teams;
    this.#sums = [zeros(), zeros(), zeros(), zeros()];
  }

  get tempo(): Tempo {
    const [battles, , draws, turns] = this.#sums;
    const mean = (sums: Float32Array): number =>
      sum(sums.map((each, cell) => each / (battles[cell] ?? 1))) / sums.length;
    return { draws: mean(draws), length: mean(turns) };
  }

  get scores(): Scores {
    const [[battles, points], { length }] = [this.#sums, this.teams];
    const mean = (cell: number): number => (points[cell] as number) / (battles[cell] as number);
    return this.teams.map((_, team) =>
      new Float32Array(length).map((__, other) => (2 + mean(team * length + other) - mean(other * length + team)) / 4),
    );
  }

  /** The cells in which either team passes a test. */
  cellsWith(test: (team: Team) => boolean): number[] {
    const passes = this.teams.map(test);
    return passes.flatMap((first, row) =>
      passes.flatMap((second, column) => (first || second ? row * passes.length + column : [])),
    );
  }

  /** A copy in which some cells have not been played. */
  without(cells: Iterable<number>): Matrix {
    const rest = new Matrix(this.teams);
    this.#sums.forEach((sums, at) => rest.#sums[at]?.set(sums));
    for (const cell of this.dicey) rest.dicey.add(cell);
    for (const cell of cells) {
      rest.dicey.delete(cell);
      for (const sums of rest.#sums) sums[cell] = 0;
    }
    return rest;
  }

  /** Plays some cells once, and `rolls` times in all if they have dice. The same `seed` gives a cell the same dice under any patch. */
  async play(job: Job, cells: readonly number[], rolls: number, seed: number, patch: Patch = {}): Promise<this> {
    await this.#roll(job, cells, 0, 1, seed, patch);
    await this.#roll(
      job,
      cells.filter((cell) => this.dicey.has(cell)),
      1,
      rolls,
      seed,
      patch,
    );
    return this;
  }

  async #roll(job: Job, cells: readonly number[], from: number, to: number, seed: number, patch: Patch): Promise<void> {
    const { teams } = this;
    const [battles, points, draws, turns] = this.#sums;
    const cellOf = (battle: number): number => cells[battle % cells.length] as number;
    const { teamSize } = job.scope;
    const { packed, ...slots } = job.slots.forTask((local) => ({ packed: pack(teams.map(local), teamSize) }));
    function* tasks(): Generator<Parameters<typeof endingsTask>[1] & { first: number; patch: Patch }> {
      for (const { from: first, to: end } of ranges(to * cells.length, BATTLES_PER_TASK, from * cells.length)) {
        const [lineups, seeds] = [new Uint16Array(2 * teamSize * (end - first)), new Uint32Array(end - first)];
        for (let at = 0; at < seeds.length; at++) {
          const cell = cellOf(first + at);
          copy(packed, Math.floor(cell / teams.length) * teamSize, lineups, 2 * at * teamSize, teamSize);
          copy(packed, (cell % teams.length) * teamSize, lineups, (2 * at + 1) * teamSize, teamSize);
          seeds[at] = (seed + Math.floor((first + at) / cells.length) * battles.length + cell) % SEEDS;
        }
        yield { ...slots, first, patch, lineups, seeds };
      }
    }
    await job.run(endingsTask, tasks(), (endings, { first }) => {
      endings.winners.forEach((winner, at) => {
        const cell = cellOf(first + at);
        add(battles, cell, 1);
        add(points, cell, pointsFor(1, winner));
        add(draws, cell, Number(winner === 0));
        add(turns, cell, endings.turns[at] ?? 0);
        if (endings.rolled[at]) this.dicey.add(cell);
      });
    });
  }
}

/** The matrix of a game's legal teams, with one battle in each cell. There is none if it is dearer than `battles`, or than the walks. */
export async function playMatrix(job: Job, battles: number, seed: number): Promise<Matrix | undefined> {
  const { size } = job.space;
  const isTooLarge = (): boolean => size > FEW_TEAMS && job.hasDice;
  if (size ** 2 > battles || isTooLarge()) return undefined;
  const matrix = new Matrix(job.space.teams());
  // The parts double at first, so that a game with dice wastes few battles.
  for (let from = 0, count = size; from < size ** 2; from += count, count = Math.min(2 * count, FEW_TEAMS ** 2)) {
    await matrix.play(
      job,
      Array.from({ length: Math.min(count, size ** 2 - from) }, (_, at) => from + at),
      1,
      seed,
    );
    if (isTooLarge()) return undefined;
  }
  return matrix;
}
