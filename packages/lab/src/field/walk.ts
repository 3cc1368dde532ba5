// A walk goes from team to team by small changes, and stays on each in proportion to exp(skill × its mean score against
// some opponents).
//
// A score is never known exactly, and a noisy one would bias the walk. So it is not estimated at all. Opponents are drawn
// as a Poisson process of rate 2 × skill, and each is kept with chance (1 + result) ÷ 2. A team and its kept opponents
// then have a joint density of Π(1 + result), which Metropolis' rule can compare exactly, with dice or without.
import { Random } from "@war/core";
import type { Simulator } from "../engines/simulator.ts";
import { fraction } from "../math/statistics.ts";
import type { Team } from "../teams/team.ts";
import { Proposer, type Proposals, type Tally } from "./proposals.ts";
import { Trial } from "./trial.ts";

/** What all the walks of one leg share. */
export interface Leg {
  readonly rounds: number;
  readonly skill: number;
  /** End to end. */
  readonly opponents: Uint16Array;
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
  let battles = 0;
  const paths = starts.map(({ walk, team, stream }) => {
    const random = new Random(simulator.scope.seed, stream);
    return Array.from({ length: leg.rounds }, () => {
      const trial = new Trial(simulator, leg.opponents, poisson(2 * leg.skill, random), random);
      let weight = trial.thin(team, random);
      for (let step = 0; step < STEPS_PER_ROUND; step++) {
        const proposal = step < HOPS ? proposer.hop(team, walk, random) : proposer.propose(team, random);
        if (!proposal) continue;
        const needed = weight + Math.log(fraction(random)) - proposal.correction;
        const next = trial.weigh(proposal.team, needed);
        if (next > needed) [team, weight] = [proposal.team, next];
      }
      battles += trial.battles;
      return team;
    });
  });
  return { battles, paths, tally: proposer.tally };
}

/** By multiplying uniform numbers, which suits the means of up to a few hundred that a skill gives. */
function poisson(mean: number, random: Random): number {
  const least = Math.exp(-mean);
  let count = 0;
  for (let product = fraction(random); product > least; product *= fraction(random)) count++;
  return count;
}
