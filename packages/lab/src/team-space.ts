import { TEAM_SIZE, type Random } from "@war/core";

export const LINEUP_SIZE = 2 * TEAM_SIZE;
/** One random draw has only 32 bits, so a team is drawn in parts. */
const ANIMALS_PER_DRAW = 3;

/** Five indices into a pool's animals. */
export type TeamIndices = ArrayLike<number>;

/**
 * The legal teams, which are never stored. Each ordered five of the allowed animals has a code, its digits in base
 * "number of animals", and the legal ones are found by walking a range of codes or by drawing.
 */
export class TeamSpace {
  /** How many teams are legal. */
  readonly size: number;
  /** How many codes there are, legal or not. */
  readonly codes: number;
  readonly #caps: readonly number[];
  readonly #allowed: readonly number[];

  /** @param caps - For each animal, how many of it a team may hold. */
  constructor(caps: readonly number[]) {
    this.#caps = caps;
    this.#allowed = caps.flatMap((cap, animal) => (cap > 0 ? [animal] : []));
    this.codes = this.#allowed.length ** TEAM_SIZE;
    this.size = countTeams(caps);
  }

  /** The legal teams among the codes from `from` up to `to`, five bytes each, in order. */
  list(from = 0, to = this.codes): Uint8Array {
    const end = Math.min(to, this.codes);
    const teams = new Uint8Array(TEAM_SIZE * Math.min(end - from, this.size + 1));
    let at = 0;
    for (let code = from; code < end; code++) {
      this.#decode(code, TEAM_SIZE, teams, at);
      if (this.#isLegal(teams, at)) at += TEAM_SIZE;
    }
    return teams.subarray(0, at);
  }

  /** Writes a uniformly drawn legal team; with `member`, one drawn uniformly from those that contain it. */
  draw(random: Random, teams: Uint8Array, at: number, member?: number): void {
    const kinds = this.#allowed.length;
    for (;;) {
      for (let position = 0; position < TEAM_SIZE; position += ANIMALS_PER_DRAW) {
        const digits = Math.min(ANIMALS_PER_DRAW, TEAM_SIZE - position);
        let codes = 1;
        for (let digit = 0; digit < digits; digit++) codes *= kinds;
        this.#decode(random.int(codes), digits, teams, at + position);
      }
      if (member !== undefined) teams[at + random.int(TEAM_SIZE)] = member;
      if (!this.#isLegal(teams, at)) continue;
      // A team with k copies of the member comes up in k ways, so it is kept one time in k.
      const copies = member === undefined ? 1 : copiesOf(member, teams, at);
      if (copies === 1 || random.int(copies) === 0) return;
    }
  }

  #decode(code: number, digits: number, teams: Uint8Array, at: number): void {
    const allowed = this.#allowed;
    for (let position = digits - 1; position >= 0; position--) {
      const rest = Math.floor(code / allowed.length);
      teams[at + position] = allowed[code - rest * allowed.length] ?? 0;
      code = rest;
    }
  }

  #isLegal(teams: Uint8Array, at: number): boolean {
    for (let position = 0; position < TEAM_SIZE; position++) {
      const animal = teams[at + position] ?? 0;
      const cap = this.#caps[animal] ?? 0;
      if (cap < TEAM_SIZE && copiesOf(animal, teams, at) > cap) return false;
    }
    return true;
  }
}

function copiesOf(animal: number, teams: Uint8Array, at: number): number {
  let copies = 0;
  for (let position = 0; position < TEAM_SIZE; position++) if (teams[at + position] === animal) copies++;
  return copies;
}

export function teamAt(teams: Uint8Array, index: number): number[] {
  return Array.from(teams.subarray(index * TEAM_SIZE, (index + 1) * TEAM_SIZE));
}

/** Orders teams as their codes do, which makes every ranking total, and so the same on any number of threads. */
export function compareTeams(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, animal, position) => order || animal - (b[position] ?? 0), 0);
}

/** `ways[k]` counts the ordered teams of k from the animals so far; the next animal takes any `copies` of k's places. */
export function countTeams(caps: readonly number[]): number {
  let ways = [1, ...new Array<number>(TEAM_SIZE).fill(0)];
  for (const cap of caps) {
    const before = ways;
    ways = before.map((_, size) => {
      let total = 0;
      for (let copies = 0, places = 1; copies <= Math.min(cap, size); copies++) {
        total += places * (before[size - copies] ?? 0);
        places = (places * (size - copies)) / (copies + 1);
      }
      return total;
    });
  }
  return ways[TEAM_SIZE] ?? 0;
}
