// A walk goes from team to team by small changes, and stays on each in proportion to exp(skill × its mean score against
// some opponents).
//
// A score is never known exactly, and a noisy one would bias the walk. So it is not estimated at all. Opponents are drawn
// as a Poisson process of rate 2 × skill, and each is kept with chance (1 + result) ÷ 2. A team and its kept opponents
// then have a joint density of Π(1 + result), which Metropolis' rule can compare exactly, with dice or without.
import { Random } from "@war/core";
import { copy, pointsFor, put } from "../lineups.ts";
import { SEEDS } from "../search/duels.ts";
import type { Simulator } from "../simulator.ts";
import { fraction } from "../statistics.ts";
import type { Team } from "../teams/team.ts";
import { winnersOf } from "./memo.ts";
import { Proposer, type Proposals, type Tally } from "./proposals.ts";

/** What all the walks of one leg share. */
export interface Leg {
  readonly rounds: number;
  readonly skill: number;
  /** End to end. */
  readonly opponents: Uint16Array;
  /** For each animal, what is added to the logarithm of the weight of each team that holds it. */
  readonly handicaps: readonly number[];
  readonly proposals: Proposals;
}

/** Where a walk is, with every position filled in, and its stream of random numbers for this leg. */
export interface Start {
  readonly walk: number;
  readonly team: Team;
  readonly stream: number;
}

/** Drawing opponents costs as much as a step, so each draw serves a round of several. */
export const STEPS_PER_ROUND = 6;
/** So many of them are hops. These cut the battles that Animal War's rates need about eightfold. */
const HOPS = 2;

/** Gives the team that each walk was on after each round. */
export function walkTask(
  simulator: Simulator,
  { leg, starts }: { leg: Leg; starts: readonly Start[] },
): { battles: number; paths: Team[][]; tally: Tally } {
  const proposer = new Proposer(simulator.space.rules, leg.proposals);
  const handicapOf = (team: Team): number =>
    leg.handicaps.length &&
    team.reduce((all, animal, at) => (team.indexOf(animal) === at ? all + (leg.handicaps[animal] ?? 0) : all), 0);
  let battles = 0;
  const paths = starts.map(({ walk, team, stream }) => {
    const random = new Random(simulator.scope.seed, stream);
    return Array.from({ length: leg.rounds }, () => {
      const trial = new Trial(simulator, leg.opponents, poisson(2 * leg.skill, random), random);
      let weight = trial.thin(team, random) + handicapOf(team);
      for (let step = 0; step < STEPS_PER_ROUND; step++) {
        const proposal = step < HOPS ? proposer.hop(team, walk, random) : proposer.propose(team, random);
        if (!proposal) continue;
        const next = trial.weigh(proposal.team) + handicapOf(proposal.team);
        if (Math.log(fraction(random)) < next - weight + proposal.correction) [team, weight] = [proposal.team, next];
      }
      battles += trial.battles;
      return team;
    });
  });
  return { battles, paths, tally: proposer.tally };
}

/** By points: 0 for a loss, 1 for a draw and 2 for a win. */
const LOG_WEIGHTS = [0, Math.log(1.5), Math.log(2)];

/** The opponents of one round, each with its seat and its dice. */
class Trial {
  battles = 0;
  readonly #simulator: Simulator;
  #lineups: Uint16Array;
  /** The seat of the team on trial. */
  readonly #seats: (1 | 2)[] = [];
  readonly #seeds: number[] = [];

  constructor(simulator: Simulator, opponents: Uint16Array, count: number, random: Random) {
    const { teamSize } = simulator.scope;
    this.#simulator = simulator;
    this.#lineups = new Uint16Array(2 * teamSize * count);
    for (let battle = 0; battle < count; battle++) {
      const [seat, opponent] = [random.int(2) === 0 ? 1 : 2, random.int(opponents.length / teamSize)] as const;
      copy(opponents, opponent * teamSize, this.#lineups, (2 * battle + 2 - seat) * teamSize, teamSize);
      this.#seats.push(seat);
      this.#seeds.push(random.int(SEEDS));
    }
  }

  /** Plays the walk's own team, and keeps some of the opponents. Returns what {@link weigh} would now give for it. */
  thin(team: Team, random: Random): number {
    const size = 2 * this.#simulator.scope.teamSize;
    let [kept, weight] = [0, 0];
    this.#play(team).forEach((winner, battle) => {
      const seat = this.#seats[battle] ?? 1;
      const points = pointsFor(seat, winner);
      if (!random.chance(2 + points, 4)) return;
      copy(this.#lineups, battle * size, this.#lineups, kept * size, size);
      [this.#seats[kept], this.#seeds[kept]] = [seat, this.#seeds[battle] ?? 0];
      kept++;
      weight += LOG_WEIGHTS[points] ?? 0;
    });
    this.#lineups = this.#lineups.subarray(0, kept * size);
    return weight;
  }

  /** The logarithm of Π(1 + result). */
  weigh(team: Team): number {
    const winners = this.#play(team);
    let weight = 0;
    for (let battle = 0; battle < winners.length; battle++)
      weight += LOG_WEIGHTS[pointsFor(this.#seats[battle] ?? 1, winners[battle])] ?? 0;
    return weight;
  }

  #play(team: Team): Uint8Array {
    const { teamSize } = this.#simulator.scope;
    const count = this.#lineups.length / (2 * teamSize);
    for (let battle = 0; battle < count; battle++)
      put(team, this.#lineups, (2 * battle + (this.#seats[battle] ?? 1) - 1) * teamSize, teamSize);
    this.battles += count;
    return winnersOf(this.#simulator, this.#lineups, this.#seeds);
  }
}

/** By multiplying uniform numbers, which suits the means of up to a few hundred that a skill gives. */
function poisson(mean: number, random: Random): number {
  const least = Math.exp(-mean);
  let count = 0;
  for (let product = fraction(random); product > least; product *= fraction(random)) count++;
  return count;
}
