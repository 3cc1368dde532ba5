// The goals on what good players pick, and how a field fares against them.
import { intervalOf, type LineupShare, type Rates } from "../../field/rates.ts";
import type { Job } from "../../job/job.ts";
import { OptionError } from "../../options/option-error.ts";
import { checkBetween } from "../../options/checks.ts";
import { sum } from "../../math/statistics.ts";
import { goal, WORST_FIRST, type Band, type Goal, type GoalOptions } from "./goal.ts";

/** How many times more or less than by chance an animal may be picked. */
const LEEWAY = 4;
const MAX_TEAM = 0.25;
/** Besides one for each animal. */
const OTHER_GOALS = 4;

/** The limits of one game. Other costs make other teams legal, and so give other limits. */
export class Limits {
  /** Of each animal's pick rate, unless it is banned. */
  readonly picks: readonly (Band | undefined)[];
  /** How many goals the intervals must allow for. */
  readonly count: number;
  readonly #job: Job;
  readonly #maxTeam: number | undefined;

  constructor(job: Job, { minPick, maxPick, maxTeam }: GoalOptions) {
    const { caps } = job.scope;
    const shares = job.space.shares();
    const animals = caps.filter(Boolean).length;
    const mean = sum(shares) / animals;
    this.picks = shares.map((share, animal) => {
      const byChance = Math.max(share, mean);
      const max = maxPick ?? Math.min(LEEWAY * byChance, 1 - (1 - byChance) / LEEWAY);
      // One that no team can afford is not worth picking.
      return caps[animal] ? { min: minPick ?? (share || mean) / LEEWAY, max } : undefined;
    });
    [this.count, this.#job, this.#maxTeam] = [animals + OTHER_GOALS, job, maxTeam];
  }

  maxTeam({ random }: LineupShare): number {
    return this.#maxTeam ?? Math.min(1, Math.max(MAX_TEAM, LEEWAY * random));
  }

  /** Each animal's goal, and that of the line-up which is nearest its limit. */
  judge({ picks, lineups }: Rates): Goal[] {
    const job = this.#job;
    const ofAnimals = picks.flatMap((share, animal) => {
      const band = this.picks[animal];
      return band ? [goal("pick", share.rate, intervalOf(share, this.count), band, job.scope.names[animal])] : [];
    });
    const ofLineups = lineups.map((share) => {
      const band = { min: 0, max: this.maxTeam(share) };
      return goal("team", share.rate, intervalOf(share, this.count), band, job.namesOf(share.team));
    });
    const worst = ofLineups.sort(
      (a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict) || b.value / b.max - a.value / a.max,
    );
    return [...ofAnimals.sort((a, b) => b.value - a.value), ...worst.slice(0, 1)];
  }
}

/** Refuses limits that are out of range, or that no numbers could meet. */
export function checkLimits(job: Job, { minPick = 0, maxPick = 1, maxTeam = 1, maxGain }: GoalOptions): void {
  if (maxGain !== undefined)
    throw new OptionError("invalid-argument", (nameOf) => `${nameOf("maxGain")} is for a game with a shop.`);
  if (minPick !== 0) checkBetween("minPick", minPick, 0, 1);
  checkBetween("maxPick", maxPick, minPick, 1);
  checkBetween("maxTeam", maxTeam, 0, 1);
  const { caps, teamSize } = job.scope;
  const animals = caps.filter(Boolean).length;
  const refuse = (option: "minPick" | "maxPick" | "maxTeam", cause: string, limit: string): never => {
    throw new OptionError(
      "invalid-argument",
      (nameOf) => `No game can meet this goal: ${cause}, so ${nameOf(option)} ${limit}.`,
    );
  };
  const atLeast = (limit: number): string => `must be at least ${Math.ceil(1000 * limit) / 1000}`;
  if (minPick > teamSize / animals)
    refuse(
      "minPick",
      `a team holds at most ${teamSize} of the ${animals} animals`,
      `can be at most ${Math.floor((1000 * teamSize) / animals) / 1000}`,
    );
  if (maxPick < 1 / animals) refuse("maxPick", `every team holds one of the ${animals} animals`, atLeast(1 / animals));
  if (maxTeam < 1 / job.space.size)
    refuse("maxTeam", `only ${job.space.size} teams are legal`, atLeast(1 / job.space.size));
}
