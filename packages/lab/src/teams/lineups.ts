// A line-up is two teams, with one 16-bit code for each position. Batches of them lie end to end in one array.
import { EMPTY, type Team } from "./team.ts";

/** Scores are kept as whole points, 2 for a win and 1 for a draw, so that sums do not depend on their order. */
export function pointsFor(seat: 1 | 2, winner: number | null | undefined): number {
  return winner === seat ? 2 : winner ? 0 : 1;
}

export function add(totals: Uint32Array | Float32Array | Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

/** Teams end to end, with the short ones filled up. */
export function pack(teams: readonly Team[], teamSize: number): Uint16Array {
  const packed = new Uint16Array(teams.length * teamSize);
  teams.forEach((team, index) => put(team, packed, index * teamSize, teamSize));
  return packed;
}

export function put(team: ArrayLike<number>, target: Uint16Array, at: number, teamSize: number): void {
  for (let position = 0; position < teamSize; position++)
    target[at + position] = position < team.length ? (team[position] as number) : EMPTY;
}

/** Two battles for each team: it moves first in the even one, and second in the odd. Opponents that run out start over. */
export function duelLineups(teams: readonly Team[], opponents: readonly Team[], size: number): Uint16Array {
  const lineups = new Uint16Array(4 * size * teams.length);
  teams.forEach((team, duel) => {
    put(team, lineups, 4 * size * duel, size);
    put(opponents[duel % opponents.length] ?? [], lineups, (4 * duel + 1) * size, size);
    swapSeats(lineups, 4 * size * duel, size);
  });
  return lineups;
}

/** The same for each team against every opponent in turn. Both are end to end. */
export function bothSeats(teams: Uint16Array, opponents: Uint16Array, size: number): Uint16Array {
  const lineups = new Uint16Array((4 * teams.length * opponents.length) / size);
  for (let team = 0, at = 0; team < teams.length; team += size) {
    for (let opponent = 0; opponent < opponents.length; opponent += size, at += 4 * size) {
      copy(teams, team, lineups, at, size);
      copy(opponents, opponent, lineups, at + size, size);
      swapSeats(lineups, at, size);
    }
  }
  return lineups;
}

/** Follows the line-up at `at` with the same teams in the other seats. */
export function swapSeats(lineups: Uint16Array, at: number, size: number): void {
  copy(lineups, at + size, lineups, at + 2 * size, size);
  copy(lineups, at, lineups, at + 3 * size, size);
}

/** The points, 0 to 4, that a pair of battles laid out as by {@link duelLineups} gives. */
export function pairPoints(winners: Uint8Array, pair: number): number {
  return pointsFor(1, winners[2 * pair]) + pointsFor(2, winners[2 * pair + 1]);
}

/** Copies some codes. Unlike `set` with a `subarray`, it allocates nothing. */
export function copy(source: Uint16Array, from: number, target: Uint16Array, to: number, length: number): void {
  for (let code = 0; code < length; code++) target[to + code] = source[from + code] ?? 0;
}

/** The teams or line-ups, of `size` codes each, that have these indices. */
export function gather(records: Uint16Array, size: number, indices: readonly number[]): Uint16Array {
  const gathered = new Uint16Array(indices.length * size);
  indices.forEach((index, to) => copy(records, index * size, gathered, to * size, size));
  return gathered;
}
