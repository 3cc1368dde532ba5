import type { Random } from "@war/core";
import { fraction } from "../math/statistics.ts";
import { put } from "./lineups.ts";
import { TeamCounts } from "./counts.ts";
import { Draft } from "./draft.ts";
import type { TeamRules } from "./rules.ts";
import { EMPTY, teamAt, trimmed } from "./team.ts";

/** The legal teams, which are never stored. A list of teams is an array with a code for each position. */
export class TeamSpace {
  readonly rules: TeamRules;
  /** How many teams are legal. */
  readonly size: number;
  readonly #counts: readonly TeamCounts[];
  /** Those of the teams that hold the member last asked for. */
  #memberCounts: readonly TeamCounts[] = [];

  constructor(rules: TeamRules) {
    this.rules = rules;
    this.#counts = countsOf(rules);
    this.size = totalOf(this.#counts);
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
    if (member !== undefined && this.#memberCounts[0]?.member !== member)
      this.#memberCounts = countsOf(this.rules, member);
    const byLength = member === undefined ? this.#counts : this.#memberCounts;
    let lot = byLength.length > 1 ? fraction(random) * totalOf(byLength) : 0;
    teams.fill(EMPTY, at, at + this.rules.teamSize);
    (byLength.find(({ total }) => (lot -= total) < 0) ?? byLength.at(-1))?.draw(random, teams, at);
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

  /** Uniformly drawn teams, each as a list of its own. */
  drawTeams(random: Random, count: number, member?: number): number[][] {
    const team = new Uint16Array(this.rules.teamSize);
    return Array.from({ length: count }, () => (this.draw(random, team, 0, member), trimmed(team)));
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
