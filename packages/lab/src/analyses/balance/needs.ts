// Which card to try next.
import { sum } from "../../math/statistics.ts";
import { clearExcess, missOf, type Gauge } from "./gauges.ts";

/** A strong card has larger numbers than a weak one, so the same change of strength takes about half the size. */
const CHEAPER = 2;

export interface Need {
  readonly card: string;
  /** How much stronger it should be, or if negative weaker. It is 0 for one that may only help another goal. */
  readonly need: number;
}

/**
 * The card that is furthest from the middle of its goal. But one that is picked a lot goes first: its picks go to the others
 * as it weakens, which spares each weak one a part of its change.
 */
export function neediest(gauges: readonly Gauge[], cards: ReadonlySet<string>, margin: number): Need | undefined {
  const outside = gauges.filter((gauge) => clearExcess(gauge, margin) !== 0 || missOf(gauge, margin / 2) !== 0);
  const picks = gauges.filter(({ goal }) => goal.kind === "pick");
  const weak = picks.filter((gauge) => outside.includes(gauge) && missOf(gauge, margin) < 0).length;
  const needs = gauges.flatMap((gauge) => {
    const { owner: card = "", level, min, max } = gauge;
    if (!cards.has(card)) return [];
    const lead = Number.isFinite(min + max) ? level - (min + max) / 2 : missOf(gauge);
    const own = outside.filter((each) => each.cards.includes(card));
    const isCrowding = weak > 1 && lead > 0 && CHEAPER * weak * Math.exp(lead) > picks.length;
    const need = -sum(own.map((each) => missOf(each, margin))) || (isCrowding ? -lead : 0);
    const isFirst = isCrowding || (picks.length > 0 && own.some((each) => missOf(each) > 0));
    return { card, need, rank: isFirst ? 0 : need === 0 ? 2 : 1, distance: Math.abs(lead) };
  });
  return needs.sort((a, b) => a.rank - b.rank || b.distance - a.distance)[0];
}
