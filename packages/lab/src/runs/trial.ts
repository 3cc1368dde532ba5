// Plays seasons until the gains that a question is about are known well enough.
import { printable, speciesOf, WarError } from "@war/core";
import { shopOf } from "../game/shop.ts";
import { audited } from "../job/audited.ts";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { sum } from "../math/statistics.ts";
import { checkBetween } from "../options/checks.ts";
import { OptionError } from "../options/option-error.ts";
import type { Bots } from "./bots.ts";

/** As a share of the rounds: 0.1 wins in a run of twelve. */
const DEFAULT_PRECISION = 1 / 120;
/** A trial gives up at this many runs for each card, times (rounds ÷ precision)². Only a tier that few runs reach needs more. */
const PATIENCE = 1;
/** A round of a run takes about as long as this many battles alone. */
const BATTLES_PER_ROUND = 4;

/** Whether a question is answered over a bot's runs, and not among teams. */
export function isOverRuns({ registry, list, options: { ban = [], maxCopies } }: Job): boolean {
  if (!registry.rules.shop || list) return false;
  if (ban.length === 0 && maxCopies === undefined) return true;
  throw new OptionError(
    "invalid-argument",
    (nameOf) =>
      `A shop sells by its own rules, so ${nameOf(ban.length > 0 ? "ban" : "maxCopies")} does nothing to its runs. Give the card "Summon only" or "Max per team".`,
  );
}

/** Nobody in a game with a shop picks among all legal teams, so no answer about those would be of use. */
export function refuseLegalTeams({ registry, list }: Job): void {
  if (registry.rules.shop && !list)
    throw new OptionError(
      "invalid-argument",
      (nameOf) =>
        `This game has a shop, so its players do not pick among all legal teams. Make some real teams with ${nameOf("run")}, and give them as ${nameOf("teams")}.`,
    );
}

export function precisionOverRuns(
  { registry }: Job,
  { precision }: { readonly precision?: number | undefined },
): number {
  const { rounds } = shopOf(registry);
  return checkBetween("precision", precision ?? DEFAULT_PRECISION * rounds, 0, rounds);
}

/** The name of an animal or an item that must be on sale. */
export function cardOnSale({ registry }: Job, reference: number | string): string {
  const { name, Class } = registry.card(reference);
  if (speciesOf(Class).summonOnly)
    throw new WarError("invalid-argument", printable(`The shop does not sell ${name}, so it has no gain.`));
  return name;
}

/**
 * Has each group of bots play until its `marginOf` is within `precision`, or the question is stopped.
 *
 * @param mayPlay - Whether the question's limits allow another season.
 */
export async function runTrials(
  groups: readonly Bots[],
  precision: number,
  marginOf: (bots: Bots) => number,
  mayPlay = (): boolean => true,
): Promise<void> {
  const [first] = groups as [Bots];
  const { job, rules, runsPerSeason } = first;
  const mostRuns = PATIENCE * job.scope.names.length * (rules.rounds / precision) ** 2;
  await checkDuration(
    job,
    (groups.length * mostRuns * rules.rounds * BATTLES_PER_ROUND) / rules.tiers.length,
    (nameOf) => `a larger ${nameOf("precision")}`,
  );
  const seasonsLeft = (bots: Bots): number =>
    Math.min(
      bots.seasonsTo(precision, marginOf(bots)),
      Math.ceil(mostRuns / runsPerSeason) - (bots.hasLearnt ? bots.seasons : 0),
    );
  const hasAnswer = (): boolean => groups.every(({ seasons }) => seasons > 0);
  const work = async (): Promise<void> => {
    for (let open = groups; open.length > 0 && (mayPlay() || !groups.every(({ hasLearnt }) => hasLearnt));) {
      const left = groups.map(seasonsLeft);
      open = groups.filter((_, at) => (left[at] ?? 0) > 0);
      for (const { job: own } of groups) {
        const seasons = sum(left.filter((_, at) => groups[at]?.job === own));
        own.progress.expect(seasons * runsPerSeason * (own.battles / own.runs || rules.rounds));
      }
      for (const bots of open) await bots.playSeason();
    }
  };
  await job.untilStopped(() => audited(job, work), hasAnswer);
}
