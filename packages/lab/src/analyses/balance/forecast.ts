// What a change to one card would do, worked out in far fewer battles than a reading takes.
import { speciesOf, type Patch, type Random } from "@war/core";
import type { Job } from "../../job/job.ts";
import { meanOf, sum } from "../../math/statistics.ts";
import { SEEDS } from "../../search/duels.ts";
import { playAll, type Endings } from "../../search/paired.ts";
import { pack } from "../../teams/lineups.ts";
import type { Goal } from "../check/goal.ts";
import { drawsIn } from "../check/tempo.ts";
import { scaleOf, type Gauge } from "./gauges.ts";

/** The game as it is now, and then with each of some changes to one card, or to what it summons. */
export interface Trial {
  readonly card: string;
  readonly patches: readonly Patch[];
}

export interface Forecaster {
  /** How far inside its goal a gauge must be, so that a check on another seed can tell that it is. */
  readonly margin: number;
  /** The most that it plays for one patch. */
  readonly battles: number;
  /** For each change, how each gauge would move. */
  readonly forecast: (trial: Trial, gauges: readonly Gauge[]) => Promise<number[][]>;
}

/** A move within so many standard errors of 0 is taken for none. */
const LUCK = 2;
/** For each patch, of which those without the card are skipped. They show what it does to the length of battles, but to their draws only if that is a lot. */
export const FOR_TEMPO = 6000;
/** Only even teams draw. This is how fast draws grow as a card's lead over random teams, squared, falls. */
const EVENNESS = 2;

/** By how much the mean of some paired results changed. What luck may explain is taken to be as `expected`, or the luckiest change would win. */
export function changeIn(before: ArrayLike<number>, after: ArrayLike<number>, expected = 0): number {
  const { mean, variance } = meanOf(Array.from(after, (value, at) => value - (before[at] ?? 0)));
  const surprise = mean - expected;
  return expected + (surprise && surprise * Math.max(0, 1 - (LUCK ** 2 * variance) / surprise ** 2));
}

/** How each change would move the gauges of draws and length, which are about battles between random teams. */
export async function forecastTempo(
  job: Job,
  { space }: Job,
  { card, patches }: Trial,
  gauges: readonly Gauge[],
  random: Random,
): Promise<Partial<Record<Goal["kind"], number>>[]> {
  const animal = job.scope.names.indexOf(card);
  const shares = space.shares();
  const share = shares[animal];
  if (!share) return [];
  const withIt = 1 - (1 - share) ** 2;
  const teams = space.drawTeams(random, Math.max(2, Math.ceil(withIt * FOR_TEMPO)), animal).flatMap((holder, at) => {
    const [other = []] = space.drawTeams(random, 1);
    return at % 2 === 0 ? [holder, other] : [other, holder];
  });
  const battles = { lineups: pack(teams, job.scope.teamSize), firstSeed: random.int(SEEDS) };
  const batches = patches.map((patch) => ({ ...battles, patch }));
  const [before, ...after] = (await playAll(job, batches)) as [Endings, ...Endings[]];
  const [draws, length] = ["draws", "length"].map((kind) => gauges.find(({ name }) => name === kind)?.goal) as [
    Goal,
    Goal,
  ];
  const shiftOf = (goal: Goal, change: number): number => scaleOf(goal)(withIt * change) - scaleOf(goal)(0);
  const [damage = 0, ...damages] = patches.map((patch) => patch[card]?.damage ?? 0);
  const { damage: own } = speciesOf(job.registry.animal(card).Class);
  const leadIn = ({ winners }: Endings): number =>
    meanOf(Array.from(winners, (winner, at) => (winner === 0 ? 0 : winner === 1 + (at % 2) ? 1 : -1))).mean;
  const [lead, drawn] = [leadIn(before), drawsIn(before)];
  return after.map((endings, at) => {
    // A draw is two last blows that both kill, so draws grow in step with the animals' damage.
    const heavier = own && (Math.log((damages[at] || own) / (damage || own)) * share) / sum(shares);
    const growth = heavier + EVENNESS * share * (lead ** 2 - leadIn(endings) ** 2);
    return {
      draws: shiftOf(draws, changeIn(drawn, drawsIn(endings), (draws.value * growth) / withIt)),
      length: shiftOf(length, changeIn(before.turns, endings.turns)),
    };
  });
}
