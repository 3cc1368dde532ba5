import { Game, WarError, type Registry, type Slot } from "@war/core";
import { courseOf, hpOnBoard } from "../teams/probes.ts";
import { replay, watchChance } from "./repeats.ts";
import { EMPTY, FIRST_CHANGED } from "../teams/team.ts";
import type { Batch, Engine, TaskState } from "./engine.ts";

// Of each batch, this many battles are played twice, and after them one in this many.
const REPLAYED = 32;
const MAX_UNREPEATABLE = 256;

/** Plays any battle on the class engine, and looks out for those that do not repeat. */
export class ClassPlayer implements Engine {
  /** A game copies its options, so one object serves every battle. */
  readonly #options: { readonly registry: Registry; readonly teams: readonly [Slot[], Slot[]]; seed: number };
  readonly #ids: readonly number[];

  constructor(registry: Registry, names: readonly string[]) {
    this.#options = { registry, teams: [[], []], seed: 0 };
    this.#ids = names.map((name) => registry.animal(name).id);
  }

  /** A result whose seed follows from its line-up may be called exact, so some of those are played again at the end. */
  play(batch: Batch, battles: readonly number[]): readonly number[] {
    const { lineup, task, options } = batch;
    const mayBeExact = options.seeds === undefined && options.firstSeed === undefined;
    const kept = new Map<number, string>();
    const endingOf = (game: Game): string => JSON.stringify([game.run(), hpOnBoard(game)]);
    let [played, chanceReads] = [0, 0];
    const unwatch = watchChance(() => chanceReads++);
    try {
      for (const battle of battles) {
        const readsBefore = chanceReads;
        const game = this.#start(lineup, batch.begin(battle), task);
        batch.note(battle, game.run(), game);
        if (chanceReads > readsBefore) this.#noteUnrepeatable(lineup, task);
        else if (mayBeExact && (++played < REPLAYED || played % REPLAYED === 0)) kept.set(battle, endingOf(game));
      }
      for (const [battle, ending] of kept)
        if (endingOf(this.#start(lineup, batch.begin(battle), task)) !== ending) this.#noteUnrepeatable(lineup, task);
      return [];
    } finally {
      unwatch();
      task.witness?.(undefined, 0);
    }
  }

  /** Plays a probe twice, and gives a hash of its course. One that fails has 0, since the job may never meet it. */
  probe(lineup: Uint16Array, seed: number, task: TaskState): number {
    try {
      task.witness?.(lineup, seed);
      const { course, repeats } = replay(() => courseOf(this.#start(lineup, seed, task)), 2);
      if (!repeats) this.#noteUnrepeatable(lineup, task);
      return course;
    } catch (error) {
      if (error instanceof WarError) return 0;
      throw error;
    } finally {
      task.witness?.(undefined, 0);
    }
  }

  #start(lineup: Uint16Array, seed: number, task: TaskState): Game {
    const { teams } = this.#options;
    const teamSize = lineup.length / 2;
    for (let position = 0; position < teamSize; position++) {
      teams[0][position] = this.#slotOf(lineup[position] ?? 0, task);
      teams[1][position] = this.#slotOf(lineup[teamSize + position] ?? 0, task);
    }
    this.#options.seed = seed;
    return new Game(this.#options);
  }

  #noteUnrepeatable(lineup: Uint16Array, { changed, dice }: TaskState): void {
    const animals = Array.from(lineup, (code) => this.#ids[code] ?? changed?.[code - FIRST_CHANGED]?.animal ?? []);
    if (dice.unrepeatable.length < MAX_UNREPEATABLE) dice.unrepeatable.push(animals.flat());
  }

  #slotOf(code: number, { changed }: TaskState): Slot {
    if (code < FIRST_CHANGED) return this.#ids[code] ?? 0;
    return code === EMPTY ? null : (changed?.[code - FIRST_CHANGED] ?? null);
  }
}
