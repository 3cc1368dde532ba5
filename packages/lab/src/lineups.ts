// A line-up is two teams, with one byte for each animal. Batches of them lie end to end in one array.
import type { Team } from "./teams/mutate.ts";

/** Scores are kept as whole points, 2 for a win and 1 for a draw, so that sums do not depend on their order. */
export function pointsFor(seat: 1 | 2, winner: number | undefined): number {
  return winner === seat ? 2 : winner === 0 ? 1 : 0;
}

export function add(totals: Uint32Array | Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

/** Two battles for each team against one opponent: the team moves first in the even one, and second in the odd. */
export function bothSeats(teams: Uint8Array, opponent: readonly number[]): Uint8Array {
  const teamSize = opponent.length;
  const lineups = new Uint8Array(4 * teams.length);
  for (let from = 0; from < teams.length; from += teamSize) {
    for (let position = 0, at = 4 * from; position < teamSize; position++, at++) {
      lineups[at] = lineups[at + 3 * teamSize] = teams[from + position] ?? 0;
      lineups[at + teamSize] = lineups[at + 2 * teamSize] = opponent[position] ?? 0;
    }
  }
  return lineups;
}

export function duelLineups(count: number, first: (duel: number) => Team, second: (duel: number) => Team): Uint8Array {
  const size = first(0).length;
  const lineups = new Uint8Array(4 * size * count);
  for (let duel = 0; duel < count; duel++) {
    const [a, b] = [first(duel), second(duel)];
    for (let position = 0, at = 4 * size * duel; position < size; position++, at++) {
      lineups[at] = lineups[at + 3 * size] = a[position] ?? 0;
      lineups[at + size] = lineups[at + 2 * size] = b[position] ?? 0;
    }
  }
  return lineups;
}

/** The points, 0 to 4, that a pair of battles laid out as by {@link bothSeats} gives. */
export function pairPoints(winners: Uint8Array, pair: number): number {
  return pointsFor(1, winners[2 * pair]) + pointsFor(2, winners[2 * pair + 1]);
}

/** Copies some bytes. Unlike `set` with a `subarray`, it allocates nothing. */
export function copy(source: Uint8Array, from: number, target: Uint8Array, to: number, length: number): void {
  for (let byte = 0; byte < length; byte++) target[to + byte] = source[from + byte] ?? 0;
}

/** The teams or line-ups, of `size` bytes each, that have these indices. */
export function gather(records: Uint8Array, size: number, indices: readonly number[]): Uint8Array {
  const gathered = new Uint8Array(indices.length * size);
  indices.forEach((index, to) => copy(records, index * size, gathered, to * size, size));
  return gathered;
}
