// In a small game the walks meet the same matchups again and again. One that rolled no dice need only be played once,
// which makes a small game with code several times as fast.
import { gather } from "../teams/lineups.ts";
import type { Simulator } from "../engines/simulator.ts";

const MOST_TEAMS = 3000;

/** The winners of a simulator's battles. With a cache or without, they are the same. */
export function winnersOf(simulator: Simulator, lineups: Uint16Array, seeds: readonly number[]): Uint8Array {
  if (simulator.space.size > MOST_TEAMS || simulator.isAllOnKernel) return simulator.play(lineups, { seeds }).winners;
  if (!memos.has(simulator)) memos.set(simulator, new Memo(simulator));
  return (memos.get(simulator) as Memo).play(lineups, seeds);
}

const memos = new WeakMap<Simulator, Memo>();

class Memo {
  readonly #simulator: Simulator;
  /** Teams are numbered as they are first seen. */
  readonly #numbers = new Map<string, number>();
  /** By pair of teams: 1 more than the winner, or 0 if that is not known. */
  readonly #known: Uint8Array;

  constructor(simulator: Simulator) {
    this.#simulator = simulator;
    this.#known = new Uint8Array(simulator.space.size ** 2);
  }

  play(lineups: Uint16Array, seeds: readonly number[]): Uint8Array {
    const {
      scope: { teamSize },
      space,
      classes,
    } = this.#simulator;
    const numberAt = (team: number): number => {
      let key = "";
      for (let at = team * teamSize; at < (team + 1) * teamSize; at++) key += String.fromCharCode(lineups[at] ?? 0);
      return this.#numbers.get(key) ?? this.#numbers.set(key, this.#numbers.size).size - 1;
    };
    const cells = Array.from(
      { length: lineups.length / teamSize / 2 },
      (_, battle) => numberAt(2 * battle) * space.size + numberAt(2 * battle + 1),
    );
    const winners = Uint8Array.from(cells, (cell) => (this.#known[cell] ?? 0) - 1);
    const open = [...cells.keys()].filter((battle) => this.#known[cells[battle] ?? 0] === 0);
    if (open.length === 0) return winners;
    const played = this.#simulator.play(gather(lineups, 2 * teamSize, open), {
      seeds: open.map((battle) => seeds[battle] ?? 0),
    });
    open.forEach((battle, index) => {
      const winner = (winners[battle] = played.winners[index] ?? 0);
      if (!played.rolled?.[index] && classes.dice.unrepeatable.length === 0)
        this.#known[cells[battle] ?? 0] = 1 + winner;
    });
    return winners;
  }
}
