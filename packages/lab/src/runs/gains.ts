// A card's gain is the wins that follow when a bot is made to buy it, less the mean of the cards that it is drawn among.
import type { CardTally, Lot, Season } from "@war/shop";
import { criticalT, sum, type Interval } from "../math/statistics.ts";

/** What a card is worth over a bot's runs, with its 95% interval. */
export interface Gain extends Interval {
  /** The animal or the item. */
  readonly name: string;
  /** Its tier. */
  readonly tier: number;
  /**
   * The wins that follow when the bot is made to buy it as its tier opens. For an animal that is less the mean of its
   * tier's animals, and for an item less that of all the items that are open by then.
   */
  readonly gain: number;
  /** The share of its offers that the bot buys of its own accord. */
  readonly bought: number;
}

/** A gain, and the half-width of its interval. */
export interface Reading extends Omit<Gain, keyof Interval> {
  readonly isItem: boolean;
  readonly margin: (comparisons?: number) => number;
}

/**
 * Bots that learnt apart differ by more than their runs' luck, so the intervals come from the spread between them.
 *
 * @param seasons - For each bot, all that it has played.
 * @param most - The most wins that there can be.
 */
export function readGains(seasons: readonly (readonly Season[])[], most: number): Reading[] {
  const { lots = [], cards = [] } = seasons[0]?.[0] ?? {};
  const indices = new Map(cards.map(({ name }, at) => [name, at]));
  const cardOf = ({ name }: Lot): CardTally => cards[indices.get(name) ?? 0] as CardTally;
  const total = (key: "offered" | "bought", name: string): number =>
    sum(seasons.flat().map((season) => season.cards[indices.get(name) ?? 0]?.[key] ?? 0));
  const groups = new Map<string, number[]>();
  for (const [at, lot] of lots.entries()) {
    const key = `${lot.tier} ${cardOf(lot).isItem}`;
    groups.set(key, [...(groups.get(key) ?? []), at]);
  }
  const readings = [...groups.values()].flatMap((group) => {
    const means = group.map((at) => meanOfLot(seasons.map((own) => own.map((season) => season.lots[at] as Lot))));
    const drawn = means.filter(({ runs }) => runs > 0);
    const average = (value: (mean: Mean) => number): number => sum(drawn.map(value)) / (drawn.length || 1);
    const [centre, shifts] = [
      average(({ wins }) => wins),
      seasons.map((_, bot) => average(({ errors }) => errors[bot] ?? 0)),
    ];
    const varianceOf = ({ errors }: Mean): number =>
      sum(errors.map((error, bot) => (error - (shifts[bot] ?? 0)) ** 2)) / seasons.length / (seasons.length - 1);
    // So few bots tell one card's spread only roughly, so it is averaged with the group's, for as many runs.
    const usual = average((mean) => varianceOf(mean) * mean.runs);
    return means.flatMap((mean, index): Reading[] => {
      const lot = lots[group[index] ?? 0] as Lot;
      const { name, tier, isItem } = cardOf(lot);
      const error = Math.sqrt((varianceOf(mean) + usual / mean.runs) / 2);
      const margin = (comparisons = 1): number => {
        // With two cards in a group, each one's spread is the other's.
        const t = criticalT(comparisons, group.length > 2 ? 2 * seasons.length - 1 : seasons.length);
        // A few runs that all went alike prove little.
        return group.length === 1 ? 0 : Math.min(most, Math.hypot(t * (error || 0), (t * most) / mean.runs));
      };
      const [gain, bought] = [
        mean.runs > 0 ? mean.wins - centre : 0,
        total("bought", name) / (total("offered", name) || 1),
      ];
      return tier === lot.tier ? [{ name, tier, isItem, gain, bought, margin }] : [];
    });
  });
  return readings.sort((a, b) => a.tier - b.tier || (indices.get(a.name) ?? 0) - (indices.get(b.name) ?? 0));
}

export function gainOf({ name, tier, gain, bought, margin }: Reading, comparisons?: number): Gain {
  return { name, tier, gain, low: gain - margin(comparisons), high: gain + margin(comparisons), bought };
}

/** A lot's mean wins over all its runs, and by how much each bot pulls that up. */
interface Mean {
  readonly runs: number;
  readonly wins: number;
  readonly errors: readonly number[];
}

function meanOfLot(byBot: readonly (readonly Lot[])[]): Mean {
  const totals = byBot.map((own) => [sum(own.map(({ runs }) => runs)), sum(own.map(({ wins }) => wins))] as const);
  const runs = sum(totals.map(([count]) => count));
  const wins = sum(totals.map(([, all]) => all)) / runs;
  return { runs, wins, errors: totals.map(([count, all]) => ((all - wins * count) * byBot.length) / runs) };
}
