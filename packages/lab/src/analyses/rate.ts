import { nearestName, parseTrait, printable, WarError, type Registry } from "@war/core";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import type { Answer, SamplingOptions } from "../options/options.ts";
import { criticalZ } from "../math/statistics.ts";
import { isForShop, itemsOf } from "./equip.ts";
import { measureLifts, type Lift, type Lifts } from "./lift.ts";
import { battlesAtMost, estimate, moments, precisionOf, sample, type Estimate, type Tally } from "./sampling.ts";
import { traitGains, type TraitGain } from "./trait-gain.ts";

/** A score in plain words. `fair` is within 0.03 of a half, and `strong` and `weak` are within 0.07. */
export type Verdict = "underpowered" | "weak" | "fair" | "strong" | "overpowered";

/** How a random legal team with one animal in it does against a random legal team, over both seats. */
export interface Rating extends Estimate {
  /** The animal. */
  readonly name: string;
  /** Its score in words. It is `null` if fewer than ten of the `teams` given hold it. */
  readonly verdict: Verdict | null;
  /** Whether the interval is wider than the band that is fair, so that the verdict is only a first look. */
  readonly rough: boolean;
  /** Its score in each position, from 0. One in which it was never drawn has its overall score. */
  readonly positions: readonly number[];
  /** The best position if it is clearly better than every other, and otherwise `null`. */
  readonly clearPosition: number | null;
  /** The allies with which it scores clearly more than their strengths predict, best first. */
  readonly synergies: readonly Lift[];
  /** The enemies against which it scores clearly less than their strengths predict, worst first. */
  readonly threats: readonly Lift[];
  /** With `teams`, how many of them hold it. It then has no synergies or threats. */
  readonly teams?: number;
}

/** The ratings of some animals. */
export interface RateAnswer extends Answer {
  /** In the order asked for, or by ID. */
  readonly animals: readonly Rating[];
  /** The items that were asked for, or with no names all that act in a battle. */
  readonly items: readonly TraitGain[];
  /** The other traits that were asked for, such as levels. */
  readonly traits: readonly TraitGain[];
  /** Player 1's mean score in the animals' battles, less a half. */
  readonly firstMoverEdge: number;
  /** The share of these battles that were drawn. */
  readonly drawRate: number;
}

export const FAIR_WITHIN = 0.03;
/** The score of fewer listed teams tells of those teams, and not of the animal. */
const LEAST_HOLDERS = 10;
const MOST_LIFT_DUELS = 100_000;

export async function rate(
  job: Job,
  references: readonly (number | string)[],
  options: SamplingOptions,
): Promise<RateAnswer> {
  const { registry, list, scope } = job;
  const { names, caps } = scope;
  const isTrait = (reference: number | string): reference is string =>
    typeof reference === "string" && !registry.findAnimal(reference) && namesTrait(reference, registry);
  const named = [...new Set(references.filter(isTrait))].map((text) => parseTrait(text, registry.traits));
  const idle = named.find((use) => isForShop(registry, use));
  if (idle)
    throw new WarError(
      "invalid-argument",
      printable(`${idle.trait.name} acts only in a shop, so only runs can rate it, and not teams.`),
    );
  const uses =
    references.length > 0 ? named : [...itemsOf(registry).values()].filter((use) => !isForShop(registry, use));
  const everyone = names.filter((_, animal) => caps[animal] && list?.holdersOf(animal) !== 0);
  const chosen = references.length > 0 ? references.filter((reference) => !isTrait(reference)) : everyone;
  const animals = [...new Set(chosen.map((reference) => job.member(reference)))];
  const precision = precisionOf(options);
  await checkDuration(
    job,
    (animals.length + uses.length) * battlesAtMost(precision),
    (nameOf) => `a larger ${nameOf("precision")} or fewer animals`,
    { member: animals.length === 1 ? animals[0] : undefined },
  );

  const results = await sample(
    job,
    animals.map((animal) => ({ animal })),
    options,
  );
  const rated = job.battles;
  let lifts: Lifts[] = [];
  const liftDuels = Math.min(MOST_LIFT_DUELS, Math.ceil(rated / 4));
  job.progress.expect(2 * liftDuels);
  // Among listed teams, whatever else goes with a pair would pass for its lift.
  if (!list && animals.length > 0)
    await job.untilStopped(async () => void (lifts = await measureLifts(job, animals, liftDuels)));
  let gains: TraitGain[] = [];
  await job.untilStopped(
    async () => void (gains = await traitGains(job, uses, precision)),
    () => animals.length > 0,
  );
  const ratings = results.map(({ animal, tally }, index): Rating => {
    const interval = estimate(tally);
    const isRare = list !== undefined && list.holdersOf(animal) < LEAST_HOLDERS;
    return {
      name: names[animal] ?? "",
      ...interval,
      verdict: isRare ? null : verdictOn(interval.score),
      rough: interval.high - interval.low > 2 * FAIR_WITHIN,
      positions: means(tally),
      clearPosition: isRare ? null : clearPosition(tally),
      ...(list && { teams: list.holdersOf(animal) }),
      ...(lifts[index] ?? { synergies: [], threats: [] }),
    };
  });

  const answer = job.answer(false);
  const share = (winner: number): number =>
    results.reduce((sum, { tally }) => sum + (tally.winners[winner] ?? 0), 0) / (rated || 1);
  const items = gains.filter((_, at) => uses[at]?.trait.item);
  const traits = gains.filter((gain) => !items.includes(gain));
  return { ...answer, animals: ratings, items, traits, firstMoverEdge: (share(1) - share(2)) / 2, drawRate: share(0) };
}

/** A misspelt name counts if it is nearer to a trait's than to an animal's, so that the error suggests that trait. */
function namesTrait(text: string, { traits, animals }: Registry): boolean {
  const nearest = nearestName(
    text.split(":")[0] ?? "",
    [...animals, ...traits].map(({ name }) => name),
  );
  return (
    text.includes(":") || (traits.some(({ name }) => name === nearest) && !animals.some(({ name }) => name === nearest))
  );
}

function means(tally: Tally): number[] {
  const { counts, points } = tally;
  return Array.from(counts, (count, index) => (count > 0 ? (points[index] ?? 0) / count / 4 : moments(tally).mean));
}

function clearPosition(tally: Tally): number | null {
  const { counts } = tally;
  const scores = means(tally);
  const best = scores.indexOf(Math.max(...scores));
  const z = criticalZ((scores.length * (scores.length - 1)) / 2);
  const { variance } = moments(tally);
  const margin = (position: number): number =>
    z * Math.sqrt(variance / (counts[best] ?? 0) + variance / (counts[position] ?? 0));
  const isClear = scores.every(
    (score, position) => position === best || (scores[best] ?? 0) - score > margin(position),
  );
  return isClear && scores.length > 1 ? best : null;
}

export function verdictOn(score: number): Verdict {
  const gap = Math.abs(score - 0.5);
  if (gap <= FAIR_WITHIN) return "fair";
  if (gap <= 0.07) return score > 0.5 ? "strong" : "weak";
  return score > 0.5 ? "overpowered" : "underpowered";
}
