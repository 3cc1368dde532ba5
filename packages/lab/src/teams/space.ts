import type { Random } from "@war/core";
import { TeamCounts } from "./counts.ts";
import { Draft } from "./draft.ts";
import type { TeamRules } from "./rules.ts";

/** One random draw has only 32 bits, so a team is guessed in parts. */
const ANIMALS_PER_DRAW = 3;
// Teams of five with no budget never need more on average, so a seed gives them the samples that it always has.
const MAX_GUESSES = 32;

/** The legal teams, which are never stored. A list of teams is an array with one byte for each animal. */
export class TeamSpace {
  readonly rules: TeamRules;
  /** How many teams are legal. */
  readonly size: number;
  readonly #allowed: readonly number[];
  readonly #isEasyToGuess: boolean;
  readonly #counts: TeamCounts;
  /** Those of the teams that hold the member last asked for. */
  #memberCounts: TeamCounts | undefined;

  constructor(rules: TeamRules) {
    this.rules = rules;
    this.#counts = new TeamCounts(rules);
    this.size = this.#counts.total;
    this.#allowed = rules.caps.flatMap((cap, animal) => (cap > 0 ? [animal] : []));
    this.#isEasyToGuess =
      rules.budget === undefined && this.#allowed.length ** rules.teamSize <= MAX_GUESSES * this.size;
  }

  /** Every legal team, in dictionary order. */
  list(): Uint8Array {
    const [teams = new Uint8Array()] = this.chunks(this.size);
    return teams;
  }

  /** The same, each as a list of its own. */
  teams(): number[][] {
    const teams = this.list();
    return Array.from({ length: this.size }, (_, index) => teamAt(teams, index, this.rules.teamSize));
  }

  /** The same teams, `count` at a time. */
  *chunks(count: number): Generator<Uint8Array> {
    const draft = new Draft(this.rules);
    for (let left = this.size; left > 0; left -= count) yield nextTeams(draft, this.rules, Math.min(count, left));
  }

  /** Writes a uniformly drawn legal team; with `member`, one of those that hold it. There must be such a team. */
  draw(random: Random, teams: Uint8Array, at: number, member?: number): void {
    if (this.#isEasyToGuess) return this.#guess(random, teams, at, member);
    if (member === undefined) return this.#counts.draw(random, teams, at);
    if (this.#memberCounts?.member !== member) this.#memberCounts = new TeamCounts(this.rules, member);
    this.#memberCounts.draw(random, teams, at);
  }

  /** The same for several teams, each as a list of its own. */
  drawTeams(random: Random, count: number, member?: number): number[][] {
    const team = new Uint8Array(this.rules.teamSize);
    return Array.from({ length: count }, () => (this.draw(random, team, 0, member), Array.from(team)));
  }

  /** Draws any animals until they make a legal team. */
  #guess(random: Random, teams: Uint8Array, at: number, member?: number): void {
    const { teamSize } = this.rules;
    for (;;) {
      for (let position = 0; position < teamSize; position += ANIMALS_PER_DRAW)
        this.#drawAnimals(random, Math.min(ANIMALS_PER_DRAW, teamSize - position), teams, at + position);
      if (member !== undefined) teams[at + random.int(teamSize)] = member;
      if (!this.#isWithinCaps(teams, at)) continue;
      // A team with k copies of the member comes up in k ways, so it is kept one time in k.
      const copies = member === undefined ? 1 : this.#copiesOf(member, teams, at);
      if (copies === 1 || random.int(copies) === 0) return;
    }
  }

  #drawAnimals(random: Random, count: number, teams: Uint8Array, at: number): void {
    const allowed = this.#allowed;
    let codes = 1;
    for (let digit = 0; digit < count; digit++) codes *= allowed.length;
    for (let position = count - 1, code = random.int(codes); position >= 0; position--) {
      const rest = Math.floor(code / allowed.length);
      teams[at + position] = allowed[code - rest * allowed.length] ?? 0;
      code = rest;
    }
  }

  #isWithinCaps(teams: Uint8Array, at: number): boolean {
    const { teamSize, caps } = this.rules;
    for (let position = 0; position < teamSize; position++) {
      const animal = teams[at + position] ?? 0;
      const cap = caps[animal] ?? 0;
      if (cap < teamSize && this.#copiesOf(animal, teams, at) > cap) return false;
    }
    return true;
  }

  #copiesOf(animal: number, teams: Uint8Array, at: number): number {
    let copies = 0;
    for (let position = 0; position < this.rules.teamSize; position++) if (teams[at + position] === animal) copies++;
    return copies;
  }
}

/** The teams that follow a full draft in dictionary order, or the first ones for an empty draft. It ends as the last. */
function nextTeams(draft: Draft, { caps, teamSize }: TeamRules, count: number): Uint8Array {
  const teams = new Uint8Array(count * teamSize);
  for (let at = 0, animal = 0; at < teams.length;) {
    if (draft.isFull || animal === caps.length) animal = (draft.pop() ?? 0) + 1;
    else if (!draft.accepts(animal)) animal++;
    else {
      draft.push(animal);
      animal = 0;
      if (draft.members.length === teamSize) for (const member of draft.members) teams[at++] = member;
    }
  }
  return teams;
}

export function teamAt(teams: Uint8Array, index: number, teamSize: number): number[] {
  return Array.from(teams.subarray(index * teamSize, (index + 1) * teamSize));
}

/** Dictionary order, which makes every ranking total, and so the same on any number of threads. */
export function compareTeams(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, animal, position) => order || animal - (b[position] ?? 0), 0);
}
