// Measures from nothing whether every card of a game with a shop gains about as much as the others of its tier.
import { Random, speciesOf } from "@war/core";
import { shopOf } from "../../game/shop.ts";
import type { Job } from "../../job/job.ts";
import { checkBetween } from "../../options/checks.ts";
import { OptionError } from "../../options/option-error.ts";
import { Bots } from "../../runs/bots.ts";
import { gainOf } from "../../runs/gains.ts";
import { SEEDS } from "../../search/duels.ts";
import { FAIR_WITHIN } from "../rate.ts";
import { goal, verdictOn, type Goal, type GoalOptions } from "./goal.ts";
import { isOutOfReach } from "./limits.ts";
import { examineTempo, type Examination, type Plan } from "./plan.ts";
import { UNKNOWN_TEMPO } from "./tempo.ts";

/** The runs that draw each card in a check, at the default `maxGain`. They give intervals of about a third of it. */
const RUNS_FOR_A_CHECK = 8000;
/** A miss does not end a check before this share of those runs, so that it also says how the other cards fare. */
const LEAST_SHARE = 0.25;
/** A small game is quick, and can afford more. */
const LEAST_BATTLES = 1_000_000;

function maxGainOf({ registry }: Job, options: GoalOptions): number {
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

/** The seasons that make this share of a check, once the bots have learnt. A narrower goal needs more. */
function seasonsFor(bots: Bots, maxGain: number, share: number): number {
  return Math.ceil((share * RUNS_FOR_A_CHECK * ((FAIR_WITHIN * bots.rules.rounds) / maxGain) ** 2) / bots.leastDraws);
}

export function runCheckBattles(job: Job, options: GoalOptions): number {
  const bots = new Bots(job);
  return Math.max(
    LEAST_BATTLES,
    (bots.seasonsTo(1, 0) + seasonsFor(bots, maxGainOf(job, options), 1)) * bots.battlesPerSeason,
  );
}

/** Each card's goal. Until the bots have learnt, nothing is known. */
function gainGoals(bots: Bots, maxGain: number): Goal[] {
  const { animals, items } = bots.job.registry;
  const cards = [...animals, ...items].filter(({ Class }) => !speciesOf(Class).summonOnly);
  const readings = new Map(bots.read().map((reading) => [reading.name, reading]));
  const goals = cards.map((card) => {
    const reading = readings.get(card.name);
    const known =
      reading && bots.hasLearnt
        ? gainOf(reading, cards.length + UNKNOWN_TEMPO.length)
        : { low: -bots.rules.rounds, high: bots.rules.rounds };
    const judged = goal("gain", reading?.gain ?? 0, known, { min: -maxGain, max: maxGain }, card.name);
    return { ...judged, tier: speciesOf(card.Class).tier ?? 1, isItem: items.includes(card) };
  });
  return goals.sort((a, b) => b.value - a.value);
}

export async function examineRuns(job: Job, options: GoalOptions, plan: Plan): Promise<Examination> {
  const { patch, number, battlesIfMissed } = plan;
  const [bots, maxGain, start] = [new Bots(job, { patch, number }), maxGainOf(job, options), job.battles];
  let tempo = UNKNOWN_TEMPO;
  let goals = gainGoals(bots, maxGain);
  const isEnough = (): boolean => {
    const played = job.battles - start;
    const done = played / (played + plan.left());
    const isHopeless =
      battlesIfMissed === 0 &&
      bots.seasons >= seasonsFor(bots, maxGain, 1) &&
      goals.some((each) => isOutOfReach(each, done));
    const isShown = bots.hasLearnt && bots.seasons >= seasonsFor(bots, maxGain, LEAST_SHARE);
    const isMissed = isShown && played >= battlesIfMissed && verdictOn([...goals, ...tempo]) === "missed";
    return isHopeless || isMissed || goals.every(({ verdict }) => verdict !== "undecided");
  };
  await job.untilStopped(async () => {
    tempo = await examineTempo(
      job,
      job,
      plan,
      new Random(job.scope.seed, number).int(SEEDS),
      goals.length + tempo.length,
    );
    // It looks only when the seasons have grown by a third, so luck has few tries.
    for (let look = 0; plan.left() >= bots.battlesPerSeason;) {
      await bots.playSeason();
      goals = gainGoals(bots, maxGain);
      if (bots.seasons < look) continue;
      if (isEnough()) return;
      look = bots.hasLearnt ? (4 * bots.seasons) / 3 : 0;
    }
  });
  const all = [...goals, ...tempo];
  return {
    picks: [],
    lineups: [],
    goals: all,
    verdict: verdictOn(all),
    isMeasured: bots.hasLearnt,
    exact: false,
  };
}
