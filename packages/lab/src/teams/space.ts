import type { Random } from "@war/core";
import { put } from "./lineups.ts";
import { below, TeamCounts } from "./counts.ts";
import { Draft } from "./draft.ts";
import type { TeamRules } from "./rules.ts";
import { EMPTY, teamAt, trimmed } from "./team.ts";

/** One random draw has only 32 bits, so a team is guessed in parts. */
const ANIMALS_PER_DRAW = 3;
/** Where it takes more guesses than this on average, teams are drawn by their counts, which is slower than one guess. */
const MAX_GUESSES = 32;

/** The legal teams, which are never stored. A list of teams is an array with a code for each position. */
export class TeamSpace {
  readonly rules: TeamRules;
  /** How many teams are legal. */
  readonly size: number;
  readonly #allowed: readonly number[];
  readonly #isEasyToGuess: boolean;
  readonly #counts: readonly TeamCounts[];
  /** Those of the teams that hold the member last asked for. */
  #memberCounts: readonly TeamCounts[] = [];

  constructor(rules: TeamRules) {
    this.rules = rules;
    this.#counts = countsOf(rules);
    this.size = totalOf(this.#counts);
    this.#allowed = rules.caps.flatMap((cap, animal) => (cap > 0 ? [animal] : []));
    this.#isEasyToGuess =
      rules.budget === undefined &&
      rules.minTeamSize === rules.teamSize &&
      this.#allowed.length ** rules.teamSize <= MAX_GUESSES * this.size;
  }

  /** Every legal team, in dictionary order. */
  list(): Uint16Array {
    const [teams = new Uint16Array()] = this.chunks(this.size);
    return teams;
  }

  /** The same, each as a list of its own. */
  teams(): number[][] {
    const teams = this.list();
    return Array.from({ length: this.size }, (_, index) => teamAt(teams, index, this.rules.teamSize));
  }

  /** The same teams, `count` at a time. */
  *chunks(count: number): Generator<Uint16Array> {
    const draft = new Draft(this.rules);
    for (let left = this.size; left > 0; left -= count) yield nextTeams(draft, this.rules, Math.min(count, left));
  }

  /** Writes a uniformly drawn legal team; with `member`, one of those that hold it. There must be such a team. */
  draw(random: Random, teams: Uint16Array, at: number, member?: number): void {
    if (this.#isEasyToGuess) return this.#guess(random, teams, at, member);
    if (member !== undefined && this.#memberCounts[0]?.member !== member)
      this.#memberCounts = countsOf(this.rules, member);
    const byLength = member === undefined ? this.#counts : this.#memberCounts;
    let rank = byLength.length > 1 ? below(random, totalOf(byLength)) : 0;
    teams.fill(EMPTY, at, at + this.rules.teamSize);
    (byLength.find(({ total }) => (rank -= total) < 0) ?? byLength.at(-1))?.draw(random, teams, at);
  }

  /** For each animal, the share of the legal teams that hold it. */
  shares(): number[] {
    const { caps, costs } = this.rules;
    // It depends on the cap and the cost alone, and a large roster has few of those.
    const known = new Map<string, number>();
    return caps.map((cap, animal) => {
      const key = `${cap} ${costs[animal] ?? 0}`;
      if (!known.has(key)) known.set(key, countTeams(this.rules, animal) / this.size);
      return known.get(key) ?? 0;
    });
  }

  /** The same for several teams, each as a list of its own. */
  drawTeams(random: Random, count: number, member?: number): number[][] {
    const team = new Uint16Array(this.rules.teamSize);
    return Array.from({ length: count }, () => (this.draw(random, team, 0, member), trimmed(team)));
  }

  /** Draws any animals until they make a legal team. */
  #guess(random: Random, teams: Uint16Array, at: number, member?: number): void {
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

  #drawAnimals(random: Random, count: number, teams: Uint16Array, at: number): void {
    const allowed = this.#allowed;
    let codes = 1;
    for (let digit = 0; digit < count; digit++) codes *= allowed.length;
    for (let position = count - 1, code = random.int(codes); position >= 0; position--) {
      const rest = Math.floor(code / allowed.length);
      teams[at + position] = allowed[code - rest * allowed.length] ?? 0;
      code = rest;
    }
  }

  #isWithinCaps(teams: Uint16Array, at: number): boolean {
    const { teamSize, caps } = this.rules;
    for (let position = 0; position < teamSize; position++) {
      const animal = teams[at + position] ?? 0;
      const cap = caps[animal] ?? 0;
      if (cap < teamSize && this.#copiesOf(animal, teams, at) > cap) return false;
    }
    return true;
  }

  #copiesOf(animal: number, teams: Uint16Array, at: number): number {
    let copies = 0;
    for (let position = 0; position < this.rules.teamSize; position++) if (teams[at + position] === animal) copies++;
    return copies;
  }
}

/** The teams that follow a draft in dictionary order. It ends as the last of them. */
function nextTeams(draft: Draft, { caps, teamSize }: TeamRules, count: number): Uint16Array {
  const teams = new Uint16Array(count * teamSize);
  for (let at = 0, animal = 0; at < teams.length;) {
    if (draft.isFull || animal === caps.length) animal = (draft.pop() ?? 0) + 1;
    else if (!draft.accepts(animal)) animal++;
    else {
      draft.push(animal);
      animal = 0;
      if (!draft.isLongEnough) continue;
      put(draft.members, teams, at, teamSize);
      at += teamSize;
    }
  }
  return teams;
}

/** The teams of each length, from the shortest. */
function countsOf(rules: TeamRules, member?: number): TeamCounts[] {
  const { teamSize, minTeamSize } = rules;
  return Array.from(
    { length: teamSize - minTeamSize + 1 },
    (_, more) => new TeamCounts({ ...rules, teamSize: minTeamSize + more }, member),
  );
}

function totalOf(counts: readonly TeamCounts[]): number {
  return counts.reduce((sum, { total }) => sum + total, 0);
}

/** How many teams are legal; with `member`, how many of them hold it. */
export function countTeams(rules: TeamRules, member?: number): number {
  return totalOf(countsOf(rules, member));
}
