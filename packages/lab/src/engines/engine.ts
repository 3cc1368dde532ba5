// The kernel, the light board and the class engine are three of one kind: each plays the battles of a batch that it can,
// and leaves the rest to the next.
import type { BattleResult, UnitTeam } from "@war/core";
import { copy } from "../teams/lineups.ts";
import type { Changed } from "../teams/team.ts";
import type { Outcomes } from "./kernel/kernel.ts";

export interface Engine {
  /** @returns Those of `battles` that it does not take. */
  play(batch: Batch, battles: readonly number[]): readonly number[];
}

/** Told of each battle that runs plugin code, before it starts, and of `undefined` after the last. */
export type Witness = (lineup: Uint16Array | undefined, seed: number) => void;

/** What a task found out about the dice of its battles. */
export interface Dice {
  /** Whether an animal used the battle's own `random`. */
  usedRandomness: boolean;
  /** The animals of some of the battles that cannot be played again with the same result, by name or ID. */
  readonly unrepeatable: (number | string)[][];
}

/** What the engines know of the task that is running. */
export interface TaskState {
  readonly witness?: Witness | undefined;
  /** It is `undefined` unless some team was given with changes or gaps. */
  readonly changed?: Changed | undefined;
  readonly dice: Dice;
}

export interface PlayOptions {
  readonly hpLeft?: boolean;
  readonly turns?: boolean;
  /** A seed for each battle. */
  readonly seeds?: ArrayLike<number>;
  /** Or that of the first. With neither, a battle's seed follows from its line-up, so that a matchup has one result wherever it comes up. */
  readonly firstSeed?: number | undefined;
}

/** A battle that is over, on the light board or as a `Game`. */
export interface Ended {
  readonly teams: readonly UnitTeam[];
  readonly usedRandomness: boolean;
}

/** Some battles, and their outcomes as they come. */
export class Batch implements Outcomes {
  readonly lineups: Uint16Array;
  readonly options: PlayOptions;
  readonly task: TaskState;
  readonly winners: Uint8Array;
  readonly hpLeft: Float64Array;
  readonly turns: Uint32Array;
  rolled: Uint8Array | undefined = undefined;
  /** The line-up of the battle that was last begun. */
  readonly lineup: Uint16Array;
  readonly #seed: number;

  constructor(lineups: Uint16Array, options: PlayOptions, task: TaskState, scope: { teamSize: number; seed: number }) {
    const count = lineups.length / (2 * scope.teamSize);
    this.lineups = lineups;
    this.options = options;
    this.task = task;
    this.winners = new Uint8Array(count);
    this.hpLeft = options.hpLeft ? new Float64Array(2 * count) : NO_HP;
    this.turns = options.turns ? new Uint32Array(count) : NO_TURNS;
    this.lineup = new Uint16Array(2 * scope.teamSize);
    this.#seed = scope.seed;
  }

  /** Makes a battle's line-up the present one, and returns its seed. */
  begin(battle: number): number {
    const { lineup, options } = this;
    copy(this.lineups, battle * lineup.length, lineup, 0, lineup.length);
    const given = options.firstSeed === undefined ? options.seeds?.[battle] : options.firstSeed + battle;
    const seed = given ?? seedFor(lineup, this.#seed);
    this.task.witness?.(lineup, seed);
    return seed;
  }

  note(battle: number, { winner, turns }: BattleResult, ended: Ended): void {
    this.winners[battle] = winner ?? 0;
    if (this.options.turns) this.turns[battle] = turns;
    if (this.options.hpLeft) this.hpLeft.set(ended.teams.map(hpOf), 2 * battle);
    if (!ended.usedRandomness) return;
    this.task.dice.usedRandomness = true;
    (this.rolled ??= new Uint8Array(this.winners.length))[battle] = 1;
  }
}

const [NO_HP, NO_TURNS] = [new Float64Array(0), new Uint32Array(0)];

function hpOf(team: UnitTeam): number {
  return team.living().reduce((all, { hp }) => all + hp, 0);
}

/** FNV-1a. The engine's own generator does the real mixing. */
function seedFor(lineup: Uint16Array, seed: number): number {
  let hash = 0x811c9dc5 ^ seed ^ (seed / 2 ** 32);
  for (let slot = 0; slot < lineup.length; slot++) hash = Math.imul(hash ^ (lineup[slot] ?? 0), 0x01000193);
  return hash >>> 2;
}
