// `rate` and `run` in a game with a shop.
import { printable, speciesOf, WarError, type Registry } from "@war/core";
import type { RunEvent } from "@war/shop";
import { isItem } from "../game/knobs.ts";
import { shopOf } from "../game/shop.ts";
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import { checkWhole } from "../options/checks.ts";
import type { Answer, LabOptions, SamplingOptions } from "../options/options.ts";
import { Bots } from "../runs/bots.ts";
import { gainOf, type Gain, type Reading } from "../runs/gains.ts";
import { runsTask, type RunTeam } from "../runs/tasks.ts";
import { cardOnSale, precisionOverRuns, runTrials } from "../runs/trial.ts";
import { FAIR_WITHIN, verdictOn, type Verdict } from "./rate.ts";

/** A card's gain, and what it comes to. */
export interface GainRating extends Gain {
  /** Its gain in words. The bands are those of a score, times the rounds. It is `null` if there is no card to compare it with. */
  readonly verdict: Verdict | null;
  /** Whether the interval is wider than the band that is fair, so that the verdict is only a first look. */
  readonly rough: boolean;
}

/** What {@link Lab.rate} gives in a game with a shop. */
export interface GainsAnswer extends Answer {
  /** By tier. */
  readonly animals: readonly GainRating[];
  /** By tier. */
  readonly items: readonly GainRating[];
  /** A gain is fair within this many wins of 0. */
  readonly fairWithin: number;
}

/** What {@link Lab.run} takes. */
export interface RunsOptions extends Omit<LabOptions, "ban" | "maxCopies" | "maxHours"> {
  /** How many runs to play, up to 50,000. The default is 1. */
  readonly runs?: number | undefined;
}

/** Some runs of a bot that has learnt the game. */
export interface RunsAnswer extends Answer {
  /** The team of each run in each round, as the option `teams` takes them. An empty one is left out. */
  readonly played: readonly RunTeam[];
  /** All that happened in the first run. */
  readonly events: readonly RunEvent[];
}

const MOST_RUNS = 50_000;
const RUNS_PER_TASK = 1000;

export async function rateOverRuns(
  job: Job,
  references: readonly (number | string)[],
  options: SamplingOptions,
): Promise<GainsAnswer> {
  const focus = references.map((reference) => cardOnSale(job, reference));
  const bots = new Bots(job, { focus });
  const read = (): Reading[] => bots.read().filter(({ name }) => focus.length === 0 || focus.includes(name));
  await runTrials([bots], precisionOverRuns(job, options), () => Math.max(0, ...read().map(({ margin }) => margin())));
  const { rounds } = bots.rules;
  const fairWithin = FAIR_WITHIN * rounds;
  const rated = (ofItems: boolean): GainRating[] =>
    read()
      .filter((each) => each.isItem === ofItems)
      .map((each) => ({
        ...gainOf(each),
        verdict: each.margin() === 0 ? null : verdictOn(0.5 + each.gain / rounds),
        rough: each.margin() > fairWithin,
      }));
  return { ...job.answer(false), animals: rated(false), items: rated(true), fairWithin };
}

/** A gain is less the mean of the cards that it is drawn among, so that of a card with no peer is 0 whatever its numbers. */
export function refusePeerless(registry: Registry, name: string): void {
  const [{ tiers }, ofItem] = [shopOf(registry), isItem(registry, name)];
  const { tier: own = 1 } = speciesOf(registry.card(name).Class);
  const rivals = (ofItem ? registry.items : registry.animals).filter(({ Class }) => {
    const { tier = 1, summonOnly } = speciesOf(Class);
    return !summonOnly && (ofItem ? (tiers[tier - 1] ?? 0) <= (tiers[own - 1] ?? 0) : tier === own);
  });
  if (rivals.length > 1) return;
  const peers = ofItem ? `item on sale when tier ${own} opens` : `animal of tier ${own}`;
  throw new WarError(
    "invalid-argument",
    printable(`${name} is the only ${peers}, so its gain is 0 whatever its numbers. Add another to compare it with.`),
  );
}

export async function playRuns(job: Job, options: RunsOptions): Promise<RunsAnswer> {
  const runs = checkWhole("runs", options.runs ?? 1, 1, MOST_RUNS);
  const bots = new Bots(job, { count: 1 });
  const { rounds } = bots.rules;
  job.progress.expect((bots.seasonsTo(1, 0) * bots.runsPerSeason + runs) * rounds);
  await bots.learn();
  const [lessons] = bots.lessons;
  const inputs = Array.from(ranges(runs, RUNS_PER_TASK), ({ from, to }) => ({
    ...{ lessons, runs: to - from, first: from + 1 },
    seed: (job.scope.seed + from) % 2 ** 30,
  }));
  const outputs: (ReturnType<typeof runsTask> | undefined)[] = [];
  const work = (): Promise<void> =>
    job.run(runsTask, inputs, (output, { first }) => (outputs[(first - 1) / RUNS_PER_TASK] = output));
  await job.untilStopped(work, () => outputs[0] !== undefined);
  const played = outputs.flatMap((output) => output?.teams ?? []);
  job.runs = new Set(played.map(({ run }) => run)).size || runs;
  return { ...job.answer(false), played, events: outputs[0]?.events ?? [] };
}
