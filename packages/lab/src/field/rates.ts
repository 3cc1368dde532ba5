// What a field's walks say, with intervals.
import { add } from "../teams/lineups.ts";
import { criticalT, meanOf, proportion, sum, type Interval } from "../math/statistics.ts";
import { keyOf, ordersOf, type Team } from "../teams/team.ts";
import { WALKS, type Field } from "./field.ts";

/** How much of the field has something, and how well that is known. */
export interface Share {
  readonly rate: number;
  /** As how many independent teams the walks count for it. It is 0 if they are too short to say anything, and infinite if the rate is exact. */
  readonly teams: number;
  /** The same with the few highest walks cut down to the next. It is less, but may be far better known. */
  readonly steady?: Share;
}

/** A set of animals, in any order. */
export interface LineupShare extends Share {
  readonly team: Team;
  /** Its share of the legal teams. */
  readonly random: number;
}

export interface Rates {
  /** By animal. */
  readonly picks: readonly Share[];
  /** The commonest first. */
  readonly lineups: readonly LineupShare[];
}

/** Shorter walks still show where they began. Among more than a few teams, they need longer to try every landmark. */
const [LEAST_ROUNDS, LEAST_AMONG_MANY, FEW_TEAMS] = [30, 60, 1000];
export const LINEUPS = 10;
/** A rare animal's spread rests on few visits, and may be small by luck. So none counts for more than this many usual ones. */
const MOST_CREDIT = 3;

/** The history is cut into this many parts, to see how much a share still drifts. */
const ERAS = 8;
/** Among more animals than this, some drift far by luck alone. */
const FEW_ANIMALS = 10;

/** A walk that is stuck for long on one strong team widens its animals' intervals, but is no reason to doubt their low ends. */
const MOST_STUCK = 3;

/** For each walk and era, the weight of the teams that have something. */
type Weights = Float64Array[];

/** A share, and two measures of its variance. */
interface Estimate {
  readonly mean: number;
  /** Between the walks. It shows their own luck. */
  readonly spread: number;
  /** Over the later eras. The walks share their opponents, and an error that is common to all shows only here. */
  readonly drift: number;
}

export function ratesOf(field: Field): Rates {
  const { scope, space } = field.job;
  const length = field.histories[0]?.length ?? 1;
  const held = weightsOf(field, (team) => new Set(team));
  const byAnimal = scope.names.map((_, animal) => held.get(animal) ?? noWeights());
  const estimates = byAnimal.map((weights) => estimate(weights, length));
  const varianceOf = varianceAmong(estimates);
  const rounds = field.rounds < (space.size > FEW_TEAMS ? LEAST_AMONG_MANY : LEAST_ROUNDS) ? 0 : WALKS * field.rounds;
  const pooled = sum(estimates.map(({ mean }) => mean * (1 - mean))) / sum(estimates.map(varianceOf));
  const usual = pooled > 0 && pooled < rounds ? pooled : rounds / MOST_CREDIT;
  const shareOf = (weights = noWeights()): Share => {
    const found = estimate(weights, length);
    const rate = found.mean;
    const own = rate > 0 && rate < 1 ? (rate * (1 - rate)) / varianceOf(found) : usual;
    return { rate, teams: Math.min(own, MOST_CREDIT * usual) };
  };

  const sets = field.histories.map((history) => history.map((team) => keyOf(team.toSorted((a, b) => a - b))));
  const counts = new Map<string, number>();
  for (const keys of sets) keys.forEach((key, index) => counts.set(key, (counts.get(key) ?? 0) + index + 0.5));
  const commonest = new Set(
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, LINEUPS)
      .map(([key]) => key),
  );
  const bySet = weightsOf(field, (_, walk, index) => [sets[walk]?.[index] ?? ""].filter((key) => commonest.has(key)));
  const lineups = [...commonest].map((key) => {
    const team = key.split(",").map(Number);
    return { team, random: ordersOf(team) / space.size, ...shareOf(bySet.get(key)) };
  });
  return { picks: byAnimal.map((weights) => ({ ...shareOf(weights), steady: shareOf(steadied(weights)) })), lineups };
}

function noWeights(): Weights {
  return Array.from({ length: WALKS }, () => new Float64Array(ERAS));
}

function weightsOf<Feature>(
  { histories }: Field,
  featuresOf: (team: Team, walk: number, index: number) => Iterable<Feature>,
): Map<Feature, Weights> {
  const found = new Map<Feature, Weights>();
  histories.forEach((history, walk) => {
    const { length } = history;
    history.forEach((team, index) => {
      const era = Math.floor((index * ERAS) / length);
      for (const feature of featuresOf(team, walk, index)) {
        const weights = found.get(feature) ?? noWeights();
        add(weights[walk] as Float64Array, era, (2 * index + 1) / length ** 2);
        found.set(feature, weights);
      }
    });
  });
  return found;
}

function estimate(weights: Weights, length: number): Estimate {
  const { mean, variance } = meanOf(weights.map(sum));
  const upTo = (eras: number): number =>
    meanOf(weights.map((walk) => sum(walk.subarray(0, eras)))).mean / (Math.ceil((eras * length) / ERAS) / length) ** 2;
  const moves = Array.from({ length: ERAS / 2 }, (_, later) => (upTo(ERAS / 2 + later) - upTo(ERAS)) ** 2);
  return { mean: Math.round(mean * 1e12) / 1e12, spread: variance, drift: meanOf(moves).mean };
}

/**
 * The larger of spread and drift counts. But one drift is a rough figure: by luck it is ten times the spread for one animal
 * in sixty, whose goal would then stay undecided. So in a large game the drift of all counts in full, and each one's own in part.
 */
function varianceAmong(estimates: readonly Estimate[]): (estimate: Estimate) => number {
  const [spreads, drifts] = [sum(estimates.map(({ spread }) => spread)), sum(estimates.map(({ drift }) => drift))];
  const luck = Math.max(1, Math.min(10, estimates.length / FEW_ANIMALS));
  const shared = luck > 1 && spreads > 0 ? Math.max(1, drifts / spreads) : 1;
  return ({ spread, drift }) => Math.max(shared * spread, drift / luck);
}

function steadied(weights: Weights): Weights {
  const most = weights.map(sum).sort((a, b) => b - a)[MOST_STUCK] ?? 0;
  return weights.map((walk) => (sum(walk) > most ? walk.map((era) => (era * most) / sum(walk)) : walk));
}

/** A 95% interval, so wide that this many of them hold together. */
export function intervalOf({ rate, teams, steady }: Share, comparisons = 1): Interval {
  if (teams === 0) return { low: 0, high: 1 };
  if (teams === Infinity) return { low: rate, high: rate };
  const { low, high } = proportion(rate * teams, teams, criticalT(comparisons, WALKS));
  return { low: Math.max(0, low, steady ? intervalOf(steady, comparisons).low : 0), high: Math.min(1, high) };
}
