// Where the balancer wants each animal. It aims inside the goals, by as much as a check on another seed will need.
import { WALKS } from "../../field/field.ts";
import type { Rates, Share } from "../../field/rates.ts";
import { criticalT, proportion } from "../../math/statistics.ts";
import type { Band, Limits } from "./goals.ts";

/**
 * In standard errors of a check, beyond those of its interval. The balancer's own readings are rougher than a check's, so
 * an animal that it changes anyway is given more.
 */
export const SAFETY = { unchanged: 1.7, changed: 3.2 };
/** However precise a check, and however rough, the margin is within these, in the logarithm of the odds. */
const [LEAST_MARGIN, MOST_MARGIN] = [0.15, 1.5];

export function logOdds(rate: number): number {
  return Math.log(rate / (1 - rate));
}

/** As how many teams the balancer counts a share. Its sums need a finite number, even for one that is exact. */
export function countOf({ teams }: Share): number {
  return teams === Infinity ? 10_000 : Math.max(50, teams);
}

/** A rate of 0 or 1 is taken for half a team from it. */
export function logOddsOf(share: Share): number {
  const count = countOf(share);
  return logOdds((share.rate * count + 0.5) / (count + 1));
}

/**
 * For each animal, a band of the logarithm of its odds.
 *
 * @param teams - As how many independent teams a check will count.
 */
export function aimsOf(limits: Limits, { picks, lineups }: Rates, teams: number, safety: number): Band[] {
  const z = criticalT(limits.count, WALKS) + safety;
  const inside = (limit: number, end: "low" | "high"): number => {
    if (limit <= 0 || limit >= 1) return logOdds(limit);
    const margin = Math.abs(logOdds(proportion(limit * teams, teams, z)[end]) - logOdds(limit));
    return logOdds(limit) + (end === "high" ? 1 : -1) * Math.min(MOST_MARGIN, Math.max(LEAST_MARGIN, margin));
  };
  return limits.picks.map((band = { min: 0, max: 1 }, animal) => {
    // A line-up that is too common is brought down through its animals, each doing its part.
    const rooms = lineups
      .filter((lineup) => lineup.team.includes(animal) && lineup.rate > limits.maxTeam(lineup) / 10)
      .map((lineup) => (inside(limits.maxTeam(lineup), "low") - logOddsOf(lineup)) / new Set(lineup.team).size);
    const min = inside(band.min, "high");
    const max = Math.min(inside(band.max, "low"), logOddsOf(picks[animal] as Share) + Math.min(...rooms));
    return min <= max ? { min, max } : { min: (min + max) / 2, max: (min + max) / 2 };
  });
}

/**
 * An animal with no knob has no aim of its own. If it is too rare, the most picked third of the others come down by as much,
 * and if it is too common, the least picked third go up.
 */
export function aroundLocked(aims: readonly Band[], { picks }: Rates, owners: readonly number[]): Band[] {
  const odds = picks.map(logOddsOf);
  const locked = [...aims.entries()].filter(([animal]) => !owners.includes(animal));
  const above = Math.min(...locked.map(([animal, { min }]) => (odds[animal] ?? 0) - min));
  const below = Math.min(...locked.map(([animal, { max }]) => max - (odds[animal] ?? 0)));
  const free = [...aims.keys()]
    .filter((animal) => owners.includes(animal))
    .sort((a, b) => (odds[a] ?? 0) - (odds[b] ?? 0));
  const third = Math.ceil(free.length / 3);
  return aims.map((aim, animal) => {
    if (!free.includes(animal)) return { min: -Infinity, max: Infinity };
    const within = (value: number): number => Math.max(aim.min, Math.min(aim.max, value));
    const max = free.slice(-third).includes(animal) ? within((odds[animal] ?? 0) + above) : aim.max;
    const min = free.slice(0, third).includes(animal) ? within((odds[animal] ?? 0) - below) : aim.min;
    return { min: Math.min(min, max), max };
  });
}

/** How far a value is outside a band: negative below it, and 0 within. */
export function excess(value: number, { min, max }: Band): number {
  return value - Math.max(min, Math.min(max, value));
}
