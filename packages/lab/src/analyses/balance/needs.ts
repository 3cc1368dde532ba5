// Which cards a round should try.
import { sum } from "../../math/statistics.ts";
import { clearExcess, excess, type Gauge } from "./gauges.ts";
import type { History } from "./history.ts";
import type { Measure } from "./measure.ts";
import type { Steps } from "./steps.ts";

export interface Need {
  readonly card: string;
  /** How much stronger it should be, or if negative weaker. It is 0 for one that may only help another goal. */
  readonly need: number;
}

/** The share of a group's cards that change on one reading. Each change moves the others too. */
export const AT_ONCE = 1 / 4;
/**
 * Where several cards are too weak, those that are this far above the middle of their goal go first: they are picked about
 * twice as often. Raising the weak alone can become a race, in which each pushes others out.
 */
const CROWDS = 0.7;
/** So many cards from each end of a group are tried for the sake of one that cannot help itself. */
const HELPERS = 3;

/** From each group: the cards that are too strong, or else any others that are outside, or else some that may help those. */
export function needsIn(
  gauges: readonly Gauge[],
  { margin, isThorough, isSlow }: Measure,
  history: History,
  steps: Steps,
): Need[] {
  const open = gauges.filter((gauge) => clearExcess(gauge, margin) !== 0 || excess(gauge.level, gauge, 0) !== 0);
  const needOf = (gauge: Gauge): number => -excess(gauge.level, gauge, margin);
  // A rough measure would weaken the strongest cards for ever, to help one that no numbers can.
  const helped = open.filter(
    (gauge) =>
      excess(gauge.level, gauge, margin / 2) !== 0 &&
      (isThorough || !gauge.group || !gauge.cards.some((card) => steps.has(card) && history.helpless.has(card))),
  );
  return [...new Set(gauges.flatMap(({ group }) => group ?? []))].flatMap((group) => {
    const members = gauges.filter((gauge) => gauge.group === group).sort((a, b) => b.level - a.level);
    const isCrowded = open.filter((gauge) => gauge.group === group && needOf(gauge) > 0).length > 1;
    const ranked = members.flatMap((gauge, place) => {
      const [card = ""] = gauge.cards;
      if (!history.mayTry(card)) return [];
      const failures = history.failures.get(card) ?? 0;
      const own = open.filter(({ cards }) => cards.includes(card));
      const [need, lead] = [sum(own.map(needOf)), gauge.level - (gauge.min + gauge.max) / 2];
      if (gauge.level > gauge.max && !isSlow) return { card, rank: 0, need: need - CROWDS };
      if (isCrowded && !isSlow && failures === 0 && lead > CROWDS && lead < Infinity)
        return { card, rank: 0, need: -lead / 2 };
      if (own.length > 0) return { card, rank: 1, need };
      const isAtEnd = Math.min(place, members.length - 1 - place) < HELPERS;
      return helped.some((each) => each.group === undefined || (each.group === group && isAtEnd))
        ? { card, rank: 2 + failures, need: 0 }
        : [];
    });
    ranked.sort((a, b) => a.rank - b.rank || Math.abs(b.need) - Math.abs(a.need));
    const [{ rank, need } = { rank: 0, need: 0 }] = ranked;
    // A slow measure cannot afford many rounds, so it takes twice as many while they are far out.
    const most = Math.max(1, (isSlow && Math.abs(need) > 1 ? 2 : 1) * AT_ONCE * members.length);
    return ranked.filter((each) => each.rank === rank).slice(0, need === 0 ? Math.min(most, HELPERS) : most);
  });
}
