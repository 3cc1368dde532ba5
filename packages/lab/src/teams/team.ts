import type { ChangedSlot } from "@war/core";
import type { TeamRules } from "./rules.ts";

/** A code for each position. A plain animal's is its index in the job's pool. A short team may leave out its last. */
export type Team = readonly number[];

/** The code of an empty position. */
export const EMPTY = 0xffff;

/** The code of the first of a task's {@link Changed} slots. */
export const FIRST_CHANGED = 0x1000;

/** The slots with changes that a task's line-ups hold. */
export type Changed = readonly ChangedSlot<string>[];

/** Tells teams apart in a set. */
export function keyOf(team: Team): string {
  return team.join();
}

export function distinct(teams: readonly Team[]): Team[] {
  return [...new Map(teams.map((team) => [keyOf(team), team])).values()];
}

/** Without the empty positions at its end. */
export function trimmed(team: ArrayLike<number>): number[] {
  const members = Array.from(team);
  while (members.at(-1) === EMPTY) members.pop();
  return members;
}

export function teamAt(teams: Uint16Array, index: number, teamSize: number): number[] {
  return trimmed(teams.subarray(index * teamSize, (index + 1) * teamSize));
}

/** A list that holds one team that many times. */
export function copiesOf(team: Team, count: number): Team[] {
  return new Array<Team>(count).fill(team);
}

/** Dictionary order, which makes every ranking total, and so the same on any number of threads. */
export function compareTeams(a: Team, b: Team): number {
  return a.reduce((order, animal, position) => order || animal - (b[position] ?? -1), 0) || a.length - b.length;
}

/** Whether it is one of the legal teams, which are plain animals with no gaps between them. */
export function isLegal(team: Team, { caps, costs, budget = Infinity, minTeamSize, teamSize }: TeamRules): boolean {
  let [length, cost] = [team.length, 0];
  while (team[length - 1] === EMPTY) length--;
  for (let position = 0; position < length; position++) {
    const animal = team[position] as number;
    const cap = animal < caps.length ? (caps[animal] as number) : 0;
    if (cap < length && team.filter((other) => other === animal).length > cap) return false;
    cost += costs[animal] ?? 0;
  }
  return length >= minTeamSize && length <= teamSize && cost <= budget;
}

/** In how many different orders some animals can stand. They must be sorted. */
export function ordersOf(sorted: Team): number {
  return sorted.reduce((orders, animal, at) => (orders * (at + 1)) / (at + 1 - sorted.indexOf(animal)), 1);
}
