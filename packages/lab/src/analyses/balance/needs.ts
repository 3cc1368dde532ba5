// Which cards a round should try.
import { sum } from "../../math/statistics.ts";
import { clearExcess, excess, type Gauge } from "./gauges.ts";
import type { Measure } from "./measure.ts";

export interface Need {
  readonly card: string;
  /** How much stronger it should be, or if negative weaker. It is 0 for one that may only help another goal. */
  readonly need: number;
}

/** What is known of the cards from earlier rounds. */
export interface History {
  /** How often in a row it was tried in vain, or `undefined` if it is not to be tried now. */
  failures(card: string): number | undefined;
  /** Whether it has numbers to turn, and no step of them came near what it lacks. */
  isHelpless(card: string): boolean;
}

/** The share of a group's cards that change on one reading. Each change moves the others too. A slow measure takes twice as many while they are far out. */
export const AT_ONCE = 1 / 4;
/**
 * Where several cards are too weak, those that are this far above the middle of their goal go first: they are picked about
 * twice as often. Raising the weak alone can become a race, in which each pushes others out.
 */
const CROWDS = 0.7;
/** So many cards from each end of a group are tried for the sake of one that cannot help itself. */
const HELPERS = 3;

/** From each group: the cards that are too strong, or else any others that are outside, or else some that may help those. */
export function needsIn(gauges: readonly Gauge[], { margin, isThorough, isSlow }: Measure, history: History): Need[] {
  const open = gauges.filter((gauge) => clearExcess(gauge, margin) !== 0 || excess(gauge.level, gauge, 0) !== 0);
  const needOf = (gauge: Gauge): number => -excess(gauge.level, gauge, margin);
  // A rough measure would weaken the strongest cards for ever, to help one that no numbers can.
  const helped = open.filter(
    (gauge) =>
      excess(gauge.level, gauge, margin / 2) !== 0 &&
      (isThorough || !gauge.group || !gauge.cards.some((card) => history.isHelpless(card))),
  );
  return [...new Set(gauges.flatMap(({ group }) => group ?? []))].flatMap((group) => {
    const members = gauges.filter((gauge) => gauge.group === group).sort((a, b) => b.level - a.level);
    const isCrowded = open.filter((gauge) => gauge.group === group && needOf(gauge) > 0).length > 1;
    const ranked = members.flatMap((gauge, place) => {
      const [card = ""] = gauge.cards;
      const failures = history.failures(card);
      if (failures === undefined) return [];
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
    const next = ranked.filter(({ rank }) => rank === ranked[0]?.rank);
    return next.slice(
      0,
      Math.min(
        Math.max(1, (isSlow && Math.abs(next[0]?.need ?? 0) > 1 ? 2 : 1) * AT_ONCE * members.length),
        next[0]?.need ? Infinity : HELPERS,
      ),
    );
  });
}
