import { Game, WarError, type Registry, type Slot } from "@war/core";
import { courseOf, hpOnBoard } from "../teams/probes.ts";
import { replay, watchChance } from "./repeats.ts";
import { EMPTY, FIRST_CHANGED, type Changed } from "../teams/team.ts";

/** Told of each battle that runs plugin code, before it starts, and of `undefined` after the last. */
export type Witness = (lineup: Uint16Array | undefined, seed: number) => void;

/** What a task found out about the dice of its battles. */
export interface Dice {
  /** Whether an animal used the battle's own `random`. */
  usedRandomness: boolean;
  /** The animals of some of the battles that cannot be played again with the same result, by name or ID. */
  readonly unrepeatable: (number | string)[][];
}

// Of each batch, this many battles are played twice, and after them one in this many.
const REPLAYED = 32;
const MAX_UNREPEATABLE = 256;

/** Plays line-ups on the class engine, and looks out for battles that do not repeat. */
export class ClassPlayer {
  witness: Witness | undefined;
  /** The present task's. It is `undefined` unless some team was given with changes or gaps. */
  changed: Changed | undefined;
  dice: Dice = { usedRandomness: false, unrepeatable: [] };
  /** A game copies its options, so one object serves every battle. */
  readonly #options: { readonly registry: Registry; readonly teams: readonly [Slot[], Slot[]]; seed: number };
  readonly #ids: readonly number[];
  readonly #seed: number;

  constructor(registry: Registry, names: readonly string[], seed: number) {
    this.#options = { registry, teams: [[], []], seed };
    this.#ids = names.map((name) => registry.animal(name).id);
    this.#seed = seed;
  }

  /**
   * Runs a batch of battles. Without a seed, a battle's follows from its line-up, and its result may be called exact, so
   * some of those are played again at the end.
   */
  batch(task: (play: (lineup: Uint16Array, seed?: number) => Game) => void): void {
    const kept: { lineup: Uint16Array; ending: string }[] = [];
    const endingOf = (game: Game): string => JSON.stringify([game.run(), hpOnBoard(game)]);
    let [played, chanceReads] = [0, 0];
    const unwatch = watchChance(() => chanceReads++);
    try {
      task((lineup, seed) => {
        const readsBefore = chanceReads;
        const game = this.#start(lineup, seed);
        game.run();
        this.dice.usedRandomness ||= game.usedRandomness;
        if (chanceReads > readsBefore) this.#noteUnrepeatable(lineup);
        else if (seed === undefined && (++played < REPLAYED || played % REPLAYED === 0))
          kept.push({ lineup: lineup.slice(), ending: endingOf(game) });
        return game;
      });
      for (const { lineup, ending } of kept)
        if (endingOf(this.#start(lineup)) !== ending) this.#noteUnrepeatable(lineup);
    } finally {
      unwatch();
      this.witness?.(undefined, 0);
    }
  }

  /** Plays a probe twice, and gives a hash of its course. One that fails has 0, since the job may never meet it. */
  probe(lineup: Uint16Array, seed: number): number {
    try {
      const { course, repeats } = replay(() => courseOf(this.#start(lineup, seed)), 2);
      if (!repeats) this.#noteUnrepeatable(lineup);
      return course;
    } catch (error) {
      if (error instanceof WarError) return 0;
      throw error;
    } finally {
      this.witness?.(undefined, 0);
    }
  }

  #start(lineup: Uint16Array, seed = seedFor(lineup, this.#seed)): Game {
    this.witness?.(lineup, seed);
    const { teams } = this.#options;
    const teamSize = lineup.length / 2;
    for (let position = 0; position < teamSize; position++) {
      teams[0][position] = this.#slotOf(lineup[position] ?? 0);
      teams[1][position] = this.#slotOf(lineup[teamSize + position] ?? 0);
    }
    this.#options.seed = seed;
    return new Game(this.#options);
  }

  #noteUnrepeatable(lineup: Uint16Array): void {
    const animals = Array.from(lineup, (code) => this.#ids[code] ?? this.changed?.[code - FIRST_CHANGED]?.animal ?? []);
    if (this.dice.unrepeatable.length < MAX_UNREPEATABLE) this.dice.unrepeatable.push(animals.flat());
  }

  #slotOf(code: number): Slot {
    if (code < FIRST_CHANGED) return this.#ids[code] ?? 0;
    return code === EMPTY ? null : (this.changed?.[code - FIRST_CHANGED] ?? null);
  }
}

/** FNV-1a. The engine's own generator does the real mixing. */
function seedFor(lineup: Uint16Array, seed: number): number {
  let hash = 0x811c9dc5 ^ seed ^ (seed / 2 ** 32);
  for (let slot = 0; slot < lineup.length; slot++) hash = Math.imul(hash ^ (lineup[slot] ?? 0), 0x01000193);
  return hash >>> 2;
}
