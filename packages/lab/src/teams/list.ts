import type { Random } from "@war/core";
import type { SlotCodes } from "./slots.ts";
import { EMPTY, trimmed, type Team } from "./team.ts";

/** Teams that were given in place of all the legal ones. One that is listed twice is drawn twice as often. */
export class TeamList {
  readonly #slots: SlotCodes;
  readonly #teamSize: number;
  /** End to end, since a million arrays would take four times the room. */
  readonly #codes: number[] = [];
  /** For each animal, the indices of the teams that hold it. */
  readonly #holders = new Map<number, number[]>();

  constructor(slots: SlotCodes, teamSize: number) {
    [this.#slots, this.#teamSize] = [slots, teamSize];
  }

  get size(): number {
    return this.#codes.length / this.#teamSize;
  }

  add(team: Team): void {
    for (const animal of new Set(this.#slots.animalsOf(team))) {
      if (!this.#holders.has(animal)) this.#holders.set(animal, []);
      this.#holders.get(animal)?.push(this.size);
    }
    for (let position = 0; position < this.#teamSize; position++) this.#codes.push(team[position] ?? EMPTY);
  }

  at(index: number): Team {
    return trimmed(this.#codes.slice(index * this.#teamSize, (index + 1) * this.#teamSize));
  }

  holdersOf(animal: number): number {
    return this.#holders.get(animal)?.length ?? 0;
  }

  /** With `member`, of those that hold it. There must be such a team. */
  drawTeams(random: Random, count: number, member?: number): Team[] {
    const holders = member === undefined ? undefined : this.#holders.get(member);
    return Array.from({ length: count }, () => this.at(holders ? (random.pick(holders) ?? 0) : random.int(this.size)));
  }

  /** The index of each different team's first listing, with how often it is listed. */
  distinct(): Map<number, number> {
    const [firsts, counts] = [new Map<string, number>(), new Map<number, number>()];
    for (let index = 0; index < this.size; index++) {
      const key = this.at(index).join();
      const first = firsts.get(key) ?? index;
      firsts.set(key, first);
      counts.set(first, (counts.get(first) ?? 0) + 1);
    }
    return counts;
  }
}
