import type { Random } from "@war/core";
import type { SlotCodes } from "./slots.ts";
import { EMPTY, trimmed, type Team } from "./team.ts";

/** Some of a list's entries, to draw from in proportion to their counts. */
class Urn {
  total = 0;
  readonly #entries: number[] = [];
  /** The total, up to and including each entry. */
  readonly #ends: number[] = [];

  add(entry: number, count: number): void {
    this.#entries.push(entry);
    this.#ends.push((this.total += count));
  }

  draw(random: Random): number {
    const ticket = random.int(this.total);
    let [low, high] = [0, this.#ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#ends[middle] ?? 0) > ticket) high = middle;
      else low = middle + 1;
    }
    return this.#entries[low] ?? 0;
  }
}

/** Teams that were given in place of all the legal ones. An entry with a count stands for that many listings of its team. */
export class TeamList {
  readonly #slots: SlotCodes;
  readonly #teamSize: number;
  /** End to end, since a million arrays would take four times the room. */
  readonly #codes: number[] = [];
  readonly #counts: number[] = [];
  /** For each entry, those of its round. */
  readonly #rivals: Urn[] = [];
  readonly #all = new Urn();
  readonly #byAnimal = new Map<number, Urn>();
  readonly #byRound = new Map<string | undefined, Urn>();

  constructor(slots: SlotCodes, teamSize: number) {
    [this.#slots, this.#teamSize] = [slots, teamSize];
  }

  get size(): number {
    return this.#all.total;
  }

  /** How many rounds it has. The teams with no round make one of their own. */
  get rounds(): number {
    return this.#byRound.size;
  }

  add(team: Team, count: number, round: string | undefined): void {
    const rivals = urnOf(this.#byRound, round);
    const holders = [...new Set(this.#slots.animalsOf(team))].map((animal) => urnOf(this.#byAnimal, animal));
    for (const urn of [this.#all, rivals, ...holders]) urn.add(this.#counts.length, count);
    this.#counts.push(count);
    this.#rivals.push(rivals);
    for (let position = 0; position < this.#teamSize; position++) this.#codes.push(team[position] ?? EMPTY);
  }

  at(entry: number): Team {
    return trimmed(this.#codes.slice(entry * this.#teamSize, (entry + 1) * this.#teamSize));
  }

  holdersOf(animal: number): number {
    return this.#byAnimal.get(animal)?.total ?? 0;
  }

  /** Teams of any round. */
  drawTeams(random: Random, count: number): Team[] {
    return Array.from({ length: count }, () => this.at(this.#all.draw(random)));
  }

  /** Teams of the round that was listed last, and its name. */
  drawFromLastRound(random: Random, count: number): { round: string | undefined; teams: Team[] } {
    const [round, urn] = [...this.#byRound].at(-1) as [string | undefined, Urn];
    return { round, teams: Array.from({ length: count }, () => this.at(urn.draw(random))) };
  }

  /** Two entries of one round. With `member`, the first holds it, and there must be such a team. */
  drawPair(random: Random, member?: number): [number, number] {
    const entry = (member === undefined ? this.#all : (this.#byAnimal.get(member) as Urn)).draw(random);
    return [entry, (this.#rivals[entry] as Urn).draw(random)];
  }

  /** Teams, drawn as by {@link drawPair}, and an opponent for each. */
  drawDuels(random: Random, count: number, member?: number): [Team[], Team[]] {
    const pairs = Array.from({ length: count }, () => this.drawPair(random, member));
    return [pairs.map(([entry]) => this.at(entry)), pairs.map(([, rival]) => this.at(rival))];
  }

  /** Each different team's first entry, with how often it is listed. */
  distinct(): Map<number, number> {
    const [firsts, counts] = [new Map<string, number>(), new Map<number, number>()];
    for (const [entry, count] of this.#counts.entries()) {
      const key = this.at(entry).join();
      const first = firsts.get(key) ?? entry;
      firsts.set(key, first);
      counts.set(first, (counts.get(first) ?? 0) + count);
    }
    return counts;
  }
}

function urnOf<Key>(urns: Map<Key, Urn>, key: Key): Urn {
  if (!urns.has(key)) urns.set(key, new Urn());
  return urns.get(key) as Urn;
}
