// Measures a field from nothing, and puts what it finds into an answer.
import type { Job } from "../job/job.ts";
import { offKernelShare } from "../job/work.ts";
import { checkBetween } from "../options/checks.ts";
import { runOnThreads, SEEDS, type Search } from "../search/duels.ts";
import type { Interval } from "../math/statistics.ts";
import type { Field } from "./field.ts";
import { intervalOf, ratesOf, type Rates } from "./rates.ts";
import { strongTeams } from "./strong-teams.ts";

/** What the questions about good players take. */
export interface SkillOptions {
  /** How keenly good players prefer a better team, up to 100. At the default of 20, one that scores 0.035 more is played twice as often. */
  readonly skill?: number | undefined;
}

/** How often good players pick an animal. */
export interface PickRate extends Interval {
  /** The animal. */
  readonly name: string;
  /** The share of the field that holds it. After too few battles it means nothing, and the interval is from 0 to 1. */
  readonly rate: number;
  /** The share of all legal teams that hold it. */
  readonly random: number;
}

/** How often good players pick some animals together, in any order. */
export interface LineupRate extends Interval {
  /** The animals. */
  readonly team: readonly string[];
  /** The share of the field that is just these. */
  readonly rate: number;
}

/** What good players pick. They play every legal team in proportion to exp(skill × its mean score against the field). */
export interface Picks {
  /** Every animal that is not banned, the most picked first. */
  readonly picks: readonly PickRate[];
  /** The commonest line-ups, or none if there were too few battles. */
  readonly lineups: readonly LineupRate[];
}

/** How many battles a measurement may still play. It is asked again and again, since a limit in time goes by the pace. */
export type BattlesLeft = () => number;

// In rounds of each walk.
const WARM_UP = 25;
const [FIRST_LOOK, FOR_EACH_ANIMAL] = [120, 4];
const SCOUTING = 0.06;
const MOST_SCOUTING = 250_000;

export function skillOf({ skill = 20 }: SkillOptions): number {
  return checkBetween("skill", skill, 0, 100);
}

/** The battles of a measurement that is given no limit: under a minute of two cores, and less for a small game. */
export function fieldCheckBattles(job: Job): number {
  return Math.min(offKernelShare(job) > 0 ? 5e6 : 10e6, 3e6 + 10_000 * job.space.size);
}

/** Runs a search for a field, unless it would play more battles than are left. */
export function searchFor<Result>(
  { job, random }: Field,
  search: Search<Result>,
  left: BattlesLeft,
): Promise<Result | undefined> {
  return runOnThreads(job, search, random.int(SEEDS), (battles) => battles <= left());
}

/** Searches for strong teams, for the walks to jump to. */
async function findLandmarks(field: Field, battles: number, left: BattlesLeft): Promise<void> {
  if (!(await searchFor(field, strongTeams(field, Math.min(MOST_SCOUTING, battles)), left))?.length) field.discover([]);
}

/** Walks until `isEnough` says so or the battles run out. It looks only when they have grown by half, so luck has few tries. */
export async function measure(
  field: Field,
  left: BattlesLeft,
  isEnough: (rates: Rates) => boolean | Promise<boolean>,
): Promise<void> {
  // The walks start from random teams, and where they went at first is forgotten.
  const warmUp = (): Promise<boolean> => {
    const start = field.job.battles;
    return field.walk(WARM_UP, () => 0.1 * left() - (field.job.battles - start));
  };
  await warmUp();
  await findLandmarks(field, SCOUTING * left(), left);
  await warmUp();
  field.forget();
  const first = Math.max(FIRST_LOOK, FOR_EACH_ANIMAL * field.job.scope.names.length);
  for (let rounds = first; await field.walk(rounds, left); rounds = Math.ceil(field.rounds / 2)) {
    if (await isEnough(ratesOf(field))) return;
    await findLandmarks(field, SCOUTING * Math.min(field.battles / 2, left()), left);
  }
}

export function picksOf(job: Job, { picks, lineups }: Rates): Picks {
  const { names, caps } = job.scope;
  const shares = job.space.shares();
  return {
    picks: picks
      .map((share, animal) => ({
        name: names[animal] ?? "",
        rate: share.rate,
        ...intervalOf(share),
        random: shares[animal] ?? 0,
      }))
      .filter((_, animal) => caps[animal])
      .sort((a, b) => b.rate - a.rate),
    lineups: lineups
      .filter(({ teams }) => teams > 0)
      .map((share) => ({ team: job.namesOf(share.team), rate: share.rate, ...intervalOf(share) })),
  };
}
