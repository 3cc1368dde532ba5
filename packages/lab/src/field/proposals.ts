// The changes that a walk tries. They decide how fast it gets around, and never where it ends up: each comes with the
// correction that Metropolis and Hastings' rule needs.
import type { Random } from "@war/core";
import { add } from "../teams/lineups.ts";
import { fraction, sum } from "../math/statistics.ts";
import { membersOf } from "../teams/draft.ts";
import type { TeamRules } from "../teams/rules.ts";
import { compareTeams, EMPTY, isLegal, ordersOf, type Team } from "../teams/team.ts";

/** What walks have learnt about where to look. */
export interface Proposals {
  /** The codes that a position may hold. */
  readonly choices: readonly number[];
  /** For each position, the chance of drawing each choice. */
  readonly chances: readonly Float64Array[];
  /** End to end, teams to jump to. Some are good only as a whole, and no path of small changes leads to them. */
  readonly landmarks: Uint16Array;
  /** The same, each with its codes in rising order. */
  readonly sortedLandmarks: Uint16Array;
  /**
   * End to end, teams that the even walks and the odd walks have been on. Each half hops among the other's, which takes it
   * from one kind of team to another. Its own would be biased towards where it is.
   */
  readonly visited: readonly Uint16Array[];
}

/** For each position and choice: how often it was drawn, and how often it stood where one was drawn. */
export interface Tally {
  readonly drawn: readonly Float64Array[];
  readonly held: readonly Float64Array[];
}

interface Proposal {
  readonly team: Team;
  /** The logarithm of the chance of proposing the way back, over that of this way. */
  readonly correction: number;
}

// Of every twenty proposals. The rest draw one position afresh.
const [MOVES, PAIRS, FRESH_TEAMS, JUMPS] = [4, 4, 1, 2];
const MOST_DRAWS = 40;
/** The share of draws that is spread evenly, so that a rare animal is still tried. */
const EXPLORATION = 0.25;
const LEAST_CHANCE = 0.1;

export function evenProposals(rules: TeamRules): Proposals {
  const choices = [...membersOf(rules), ...(rules.minTeamSize < rules.teamSize ? [EMPTY] : [])];
  const chances = Array.from({ length: rules.teamSize }, () =>
    new Float64Array(choices.length).fill(1 / choices.length),
  );
  return { choices, chances, landmarks: new Uint16Array(), sortedLandmarks: new Uint16Array(), visited: [] };
}

/** Moves the chances so that what is drawn, once the budget has had its say, is what walks were found to hold. */
export function learn(proposals: Proposals, tallies: readonly Tally[]): Proposals {
  const count = proposals.choices.length;
  const chances = proposals.chances.map((old, position) => {
    const total = (key: keyof Tally, choice: number): number =>
      sum(tallies.map((each) => each[key][position]?.[choice] ?? 0));
    const even = sum(old.map((_, choice) => total("held", choice))) / count;
    const next = old.map((chance, choice) => {
      const ratio = ((1 - EXPLORATION) * total("held", choice) + EXPLORATION * even + 5) / (total("drawn", choice) + 5);
      return Math.max(LEAST_CHANCE / count, chance * Math.min(2, Math.sqrt(ratio)));
    });
    const all = sum(next);
    return next.map((chance) => chance / all);
  });
  return { ...proposals, chances };
}

export class Proposer {
  readonly tally: Tally;
  readonly #rules: TeamRules;
  readonly #proposals: Proposals;
  readonly #positions: readonly number[];
  readonly #indices: ReadonlyMap<number, number>;
  readonly #runningSums: readonly Float64Array[];

  constructor(rules: TeamRules, proposals: Proposals) {
    const { choices, chances } = proposals;
    const zeros = (): Float64Array[] => chances.map(() => new Float64Array(choices.length));
    this.tally = { drawn: zeros(), held: zeros() };
    [this.#rules, this.#proposals] = [rules, proposals];
    this.#positions = [...chances.keys()];
    this.#indices = new Map(choices.map((code, index) => [code, index]));
    this.#runningSums = chances.map((each) => {
      let total = 0;
      return each.map((chance) => (total += chance));
    });
  }

  /** Another legal team, or nothing if the change that was drawn gives none. */
  propose(team: Team, random: Random): Proposal | undefined {
    const proposal = this.#change(team, random);
    return proposal && compareTeams(proposal.team, team) !== 0 && isLegal(proposal.team, this.#rules)
      ? proposal
      : undefined;
  }

  /** A team that the other half of the walks has visited, if this one is too. So it costs nothing where teams seldom repeat. */
  hop(team: Team, walk: number, random: Random): Proposal | undefined {
    const visited = this.#proposals.visited[(walk + 1) % 2];
    const here = visited ? occurrences(team, visited) : 0;
    if (!visited || here === 0) return undefined;
    const next = anyOf(visited, team.length, random);
    return compareTeams(next, team) === 0
      ? undefined
      : { team: next, correction: Math.log(here / occurrences(next, visited)) };
  }

  #change(team: Team, random: Random): Proposal | undefined {
    const a = random.int(team.length);
    if (team.length === 1) return this.#redraw(team, [a], random);
    const b = (a + 1 + random.int(team.length - 1)) % team.length;
    let lot = random.int(20);
    if ((lot -= MOVES) < 0) return { team: team.toSpliced(a, 1).toSpliced(b, 0, team[a] ?? EMPTY), correction: 0 };
    if ((lot -= PAIRS) < 0) return this.#redraw(team, [a, b], random);
    if ((lot -= FRESH_TEAMS) < 0) return this.#redraw(team, this.#positions, random);
    return lot < JUMPS ? this.#jump(team, random) : this.#redraw(team, [a], random);
  }

  /** Draws until the team is legal. How likely that is depends on the positions that stay, and so cancels out. */
  #redraw(team: Team, positions: readonly number[], random: Random): Proposal | undefined {
    const next = [...team];
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      for (const position of positions) next[position] = this.#draw(position, random);
      if (!isLegal(next, this.#rules)) continue;
      for (const position of positions) {
        add(this.tally.held[position] as Float64Array, this.#indexAt(team, position), 1);
        add(this.tally.drawn[position] as Float64Array, this.#indexAt(next, position), 1);
      }
      return { team: next, correction: Math.log(this.#chanceOf(team, positions) / this.#chanceOf(next, positions)) };
    }
    return undefined;
  }

  /** To a landmark, as it stands or in any order; or, so that there is a way back, to any team. */
  #jump(team: Team, random: Random): Proposal {
    const { landmarks, sortedLandmarks } = this.#proposals;
    const landmark = landmarks.length > 0 && random.chance(1, 2) && anyOf(landmarks, team.length, random);
    const next = landmark
      ? random.chance(1, 2)
        ? landmark
        : shuffled(landmark, random)
      : this.#positions.map((position) => this.#draw(position, random));
    const chance = (some: Team): number => {
      const sorted = some.toSorted((a, b) => a - b);
      const hits = (occurrences(some, landmarks) + occurrences(sorted, sortedLandmarks) / ordersOf(sorted)) / 2;
      return this.#chanceOf(some, this.#positions) + (hits * team.length) / (landmarks.length || 1);
    };
    return { team: next, correction: Math.log(chance(team) / chance(next)) };
  }

  #draw(position: number, random: Random): number {
    const sums = this.#runningSums[position] as Float64Array;
    const lot = fraction(random);
    let [low, high] = [0, sums.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sums[middle] as number) > lot) high = middle;
      else low = middle + 1;
    }
    return this.#proposals.choices[low] ?? EMPTY;
  }

  #indexAt(team: Team, position: number): number {
    return this.#indices.get(team[position] ?? EMPTY) ?? 0;
  }

  #chanceOf(team: Team, positions: readonly number[]): number {
    const { chances } = this.#proposals;
    return positions.reduce((all, position) => all * (chances[position]?.[this.#indexAt(team, position)] ?? 0), 1);
  }
}

function anyOf(teams: Uint16Array, teamSize: number, random: Random): Team {
  const start = teamSize * random.int(teams.length / teamSize);
  return Array.from(teams.subarray(start, start + teamSize));
}

function shuffled(team: Team, random: Random): Team {
  return team.reduce<Team>((order, code) => order.toSpliced(random.int(order.length + 1), 0, code), []);
}

function occurrences(team: Team, teams: Uint16Array): number {
  let count = 0;
  for (let start = 0; start < teams.length; start += team.length) {
    let same = 0;
    while (same < team.length && teams[start + same] === team[same]) same++;
    if (same === team.length) count++;
  }
  return count;
}
