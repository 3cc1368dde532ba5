// Measures from nothing whether every card of a game with a shop gains about as much as the others of its tier.
import { Random, speciesOf } from "@war/core";
import { shopOf } from "../../game/shop.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { checkBetween } from "../../options/checks.ts";
import { OptionError } from "../../options/option-error.ts";
import { Bots, LEARNING_SEASONS } from "../../runs/bots.ts";
import { gainOf, type Reading } from "../../runs/gains.ts";
import { SEEDS } from "../../search/duels.ts";
import { FAIR_WITHIN } from "../rate.ts";
import { goal, verdictOn, type Goal, type GoalOptions } from "./goal.ts";
import { examineTempo, isHopeless, type Examination, type Plan } from "./plan.ts";
import { UNKNOWN_TEMPO } from "./tempo.ts";

/** The runs that draw each card in a check, at the default `maxGain`. They give intervals of about a third of it. */
const RUNS_FOR_A_CHECK = 8000;
/** A miss does not end a check before this share of those runs, so that it also says how the other cards fare. */
const LEAST_SHARE = 0.25;
/** A small game is quick, and can afford more. */
const LEAST_BATTLES = 1_500_000;
/** The seasons that count of each bot: as many as it takes to learn, which tells the most for their battles. */
const SERVICE = 5;

export function maxGainOf({ registry }: Job, options: GoalOptions): number {
  const { rounds } = shopOf(registry);
  const other = (["skill", "minPick", "maxPick", "maxTeam"] as const).find((name) => options[name] !== undefined);
  if (other)
    throw new OptionError(
      "invalid-argument",
      (nameOf) =>
        `A game with a shop is judged by its gains, so ${nameOf(other)} does nothing. Its goal is ${nameOf("maxGain")}.`,
    );
  return checkBetween("maxGain", options.maxGain ?? FAIR_WITHIN * rounds, 0, rounds);
}

/** How many times as many runs a goal needs as the default one does. */
export function effortFor({ rules }: Bots, maxGain: number): number {
  return ((FAIR_WITHIN * rules.rounds) / maxGain) ** 2;
}

/** The seasons that make this share of a check, once the bots have learnt. */
function seasonsFor(bots: Bots, maxGain: number, share: number): number {
  return Math.ceil((share * RUNS_FOR_A_CHECK * effortFor(bots, maxGain)) / bots.leastDraws);
}

/** What it takes for so many seasons that count, with new bots. */
function battlesOf({ battlesPerSeason }: Bots, seasons: number): number {
  return (seasons + LEARNING_SEASONS * Math.max(1, seasons / SERVICE)) * battlesPerSeason;
}

export function runCheckBattles(job: Job, options: GoalOptions): number {
  const bots = new Bots(job);
  return Math.max(LEAST_BATTLES, battlesOf(bots, seasonsFor(bots, maxGainOf(job, options), 1)));
}

/** Each card's goal. Of one with no reading, nothing is known. */
function gainGoals({ registry }: Job, readings: readonly Reading[], maxGain: number): Goal[] {
  const [{ animals, items }, { rounds }] = [registry, shopOf(registry)];
  const cards = [...animals, ...items].filter(({ Class }) => !speciesOf(Class).summonOnly);
  const goals = cards.map((card) => {
    const reading = readings.find(({ name }) => name === card.name);
    const known = reading ? gainOf(reading, cards.length + UNKNOWN_TEMPO.length) : { low: -rounds, high: rounds };
    const judged = goal("gain", reading?.gain ?? 0, known, { min: -maxGain, max: maxGain }, card.name);
    return { ...judged, tier: speciesOf(card.Class).tier ?? 1, isItem: items.includes(card) };
  });
  return goals.sort((a, b) => b.value - a.value);
}

/** Bots keep their whims however long they play. So none has played under another patch, and after a few seasons new ones take over. */
export async function examineRuns(job: Job, options: GoalOptions, plan: Plan): Promise<Examination & { bots: Bots }> {
  const { patch, number, battlesIfMissed } = plan;
  const [maxGain, start, random] = [maxGainOf(job, options), job.battles, new Random(job.scope.seed, number)];
  const newBots = (): Bots => new Bots(job, { patch, number: random.int(SEEDS) });
  let bots = newBots();
  const learnt = new Set<Bots>();
  const seasons = (): number => sum([...learnt].map((each) => each.seasons));
  let [goals, tempo] = [gainGoals(job, [], maxGain), UNKNOWN_TEMPO];
  const isEnough = (): boolean => {
    const played = job.battles - start;
    const isShown = seasons() >= seasonsFor(bots, maxGain, LEAST_SHARE);
    const isMissed = played >= battlesIfMissed && verdictOn([...goals, ...tempo]) === "missed";
    return (
      (isShown && (isHopeless(plan, played, goals, tempo) || isMissed)) ||
      goals.every(({ verdict }) => verdict !== "undecided")
    );
  };
  await job.untilStopped(async () => {
    tempo = await examineTempo(job, job, plan, random.int(SEEDS), goals.length + tempo.length);
    // It looks only when the seasons have grown by a third, so luck has few tries.
    for (let look = 0; plan.left() >= bots.battlesPerSeason;) {
      if (bots.seasons >= SERVICE && plan.left() >= battlesOf(bots, SERVICE / 2)) bots = newBots();
      await bots.playSeason();
      if (!bots.hasLearnt) continue;
      goals = gainGoals(job, Bots.readAll([...learnt.add(bots)]), maxGain);
      if (seasons() < look) continue;
      if (isEnough()) return;
      look = (4 * seasons()) / 3;
    }
  });
  const all = [...goals, ...tempo];
  return {
    picks: [],
    lineups: [],
    goals: all,
    verdict: verdictOn(all),
    isMeasured: learnt.size > 0,
    exact: false,
    bots: [...learnt].at(-1) ?? bots,
  };
}
