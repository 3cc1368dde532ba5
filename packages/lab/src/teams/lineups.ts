// A line-up is two teams, with one 16-bit code for each position. Batches of them lie end to end in one array.
import { EMPTY, type Team } from "./team.ts";

/** Scores are kept as whole points, 2 for a win and 1 for a draw, so that sums do not depend on their order. */
export function pointsFor(seat: 1 | 2, winner: number | null | undefined): number {
  return winner === seat ? 2 : winner ? 0 : 1;
}

export function add(totals: Uint32Array | Float64Array, index: number, amount: number): void {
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

/** Two battles for each team against one opponent: the team moves first in the even one, and second in the odd. */
export function bothSeats(teams: Uint16Array, opponent: Team, teamSize: number): Uint16Array {
  const lineups = new Uint16Array(4 * teams.length);
  const rival = pack([opponent], teamSize);
  for (let from = 0; from < teams.length; from += teamSize) {
    for (let position = 0, at = 4 * from; position < teamSize; position++, at++) {
      lineups[at] = lineups[at + 3 * teamSize] = teams[from + position] ?? 0;
      lineups[at + teamSize] = lineups[at + 2 * teamSize] = rival[position] ?? 0;
    }
  }
  return lineups;
}

/** Two battles for each duel, laid out as by {@link bothSeats}. */
export function duelLineups(
  size: number,
  count: number,
  first: (duel: number) => Team,
  second: (duel: number) => Team,
): Uint16Array {
  const lineups = new Uint16Array(4 * size * count);
  for (let duel = 0, at = 0; duel < count; duel++, at += 4 * size) {
    put(first(duel), lineups, at, size);
    put(second(duel), lineups, at + size, size);
    copy(lineups, at + size, lineups, at + 2 * size, size);
    copy(lineups, at, lineups, at + 3 * size, size);
  }
  return lineups;
}

/** The points, 0 to 4, that a pair of battles laid out as by {@link bothSeats} gives. */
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
