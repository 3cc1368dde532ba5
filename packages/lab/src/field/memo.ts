// In a small game the walks meet the same matchups again and again. One that rolled no dice need only be played once,
// which makes a small game with code several times as fast.
import { gather } from "../teams/lineups.ts";
import type { Simulator } from "../engines/simulator.ts";

const MOST_TEAMS = 3000;

interface Memo {
  /** Teams are numbered as they are first seen. */
  readonly numbers: Map<string, number>;
  /** By pair of teams: 1 more than the winner, or 0 if that is not known. */
  readonly known: Uint8Array;
}

const memos = new WeakMap<Simulator, Memo>();

/** The winners of a simulator's battles. With a cache or without, they are the same. */
export function winnersOf(simulator: Simulator, lineups: Uint16Array, seeds: readonly number[]): Uint8Array {
  const { scope, space, task } = simulator;
  if (space.size > MOST_TEAMS || simulator.isAllOnKernel) return simulator.play(lineups, { seeds }).winners;
  if (!memos.has(simulator)) memos.set(simulator, { numbers: new Map(), known: new Uint8Array(space.size ** 2) });
  const [{ numbers, known }, { teamSize }] = [memos.get(simulator) as Memo, scope];

  const numberAt = (team: number): number => {
    let key = "";
    for (let at = team * teamSize; at < (team + 1) * teamSize; at++) key += String.fromCharCode(lineups[at] ?? 0);
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  };
  const cells = seeds.map((_, battle) => numberAt(2 * battle) * space.size + numberAt(2 * battle + 1));
  const winners = Uint8Array.from(cells, (cell) => (known[cell] ?? 0) - 1);
  const open = [...cells.keys()].filter((battle) => known[cells[battle] ?? 0] === 0);
  if (open.length === 0) return winners;
  const played = simulator.play(gather(lineups, 2 * teamSize, open), { seeds: open.map((at) => seeds[at] ?? 0) });
  open.forEach((battle, index) => {
    const winner = (winners[battle] = played.winners[index] ?? 0);
    if (!played.rolled?.[index] && task.dice.unrepeatable.length === 0) known[cells[battle] ?? 0] = 1 + winner;
  });
  return winners;
}
