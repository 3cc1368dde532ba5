// Which card to try next.
import { sum } from "../../math/statistics.ts";
import { clearExcess, missOf, type Gauge } from "./gauges.ts";

/** A card this far above the middle of its goal is picked about twice as often as that, and crowds the weak ones out. */
const CROWDS = 0.7;

export interface Need {
  readonly card: string;
  /** How much stronger it should be, or if negative weaker. It is 0 for one that may only help another goal. */
  readonly need: number;
}

/** The strong go first, since raising the weak alone can become a race, in which each pushes others out. */
export function neediest(gauges: readonly Gauge[], cards: ReadonlySet<string>, margin: number): Need | undefined {
  const outside = gauges.filter((gauge) => clearExcess(gauge, margin) !== 0 || missOf(gauge) !== 0);
  const needs = gauges.flatMap((gauge) => {
    const { owner: card = "", level, min, max } = gauge;
    if (!cards.has(card)) return [];
    const lead = Number.isFinite(min + max) ? level - (min + max) / 2 : missOf(gauge);
    const own = outside.filter((each) => each.cards.includes(card));
    const weak = outside.filter((each) => each.group === gauge.group && missOf(each, margin) < 0);
    const need = -sum(own.map((each) => missOf(each, margin))) || (weak.length > 1 && lead > CROWDS ? -lead : 0);
    const rank = own.some((each) => missOf(each) > 0) ? 0 : need === 0 ? 2 : 1;
    return { card, need, rank, distance: lead > 0 ? 2 * lead : -lead };
  });
  return needs.sort((a, b) => a.rank - b.rank || b.distance - a.distance)[0];
}
