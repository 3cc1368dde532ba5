// The balancer sees every goal on one scale, on which a check can tell about a quarter. A move of 1 is a factor of e in the
// odds of being picked, or all of the gain that a card may have.
import type { Band, Goal } from "../check/goal.ts";

export interface Gauge extends Band {
  /** The same in every reading of a game. */
  readonly name: string;
  readonly goal: Goal;
  readonly level: number;
  /** The level is very likely between these, which are half-way to the ends of the goal's interval. */
  readonly likely: readonly [number, number];
  /** The cards that raise it as they get stronger. There are none for draws and length. */
  readonly cards: readonly string[];
  /** The card whose own goal it is, if it is one's. */
  readonly owner: string | undefined;
  /** For a card's own goal: the cards of one group gain at each other's cost. */
  readonly group: string | undefined;
}

/** The width of a check's interval, from its middle to one end, and a little more. */
export const MARGIN = 0.4;

/** In an order that is the same for every reading of a game. */
export function gaugesOf(goals: readonly Goal[]): Gauge[] {
  const nameOf = ({ kind, subject = "", team }: Goal): string => (team ? kind : kind + subject);
  return goals
    .toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))
    .map((goal) => {
      const { kind, value, low, high, subject = "", team = [], tier, isItem } = goal;
      const scale = scaleOf(goal);
      const isOwn = kind === "pick" || kind === "gain";
      // A rate of 0 or 1 has no odds, so it is taken to be a tenth as far from that as its interval reaches.
      const level = scale(kind === "pick" ? Math.max(high / 10, Math.min(1 - (1 - low) / 10, value)) : value);
      return {
        ...{ name: nameOf(goal), goal, level, likely: [scale((value + low) / 2), scale((value + high) / 2)] as const },
        ...{
          min: goal.min === 0 ? -Infinity : scale(goal.min),
          max: kind === "pick" && goal.max === 1 ? Infinity : scale(goal.max),
        },
        ...{ cards: isOwn ? [subject] : team, owner: isOwn ? subject : undefined },
        group: isOwn ? `${tier} ${isItem}` : undefined,
      };
    });
}

function logOdds(rate: number): number {
  return Math.log((rate + 1e-9) / (1 - rate + 1e-9));
}

export function scaleOf({ kind, max }: Goal): (value: number) => number {
  const scales: Record<Goal["kind"], (value: number) => number> = {
    pick: logOdds,
    team: (rate) => logOdds(rate) - logOdds(max),
    // One that scores 0.7 is as bad as a card that misses its goal by 1. Were it worse, any card would be spoilt to beat it.
    unbeaten: (score) => Math.max(-1, (score - max) / 0.15),
    gain: (gain) => gain / max,
    draws: (share) => (share - max) / (max / 5),
    length: (turns) => turns / (max / 20 || 1),
  };
  return scales[kind];
}

/** How far a level is outside a band that is narrowed by a margin: negative below it, and 0 within. */
export function excess(level: number, { min, max }: Band, margin: number): number {
  const inside = Math.min(margin, (max - min) / 2);
  return level - Math.max(min + inside, Math.min(max - inside, level));
}

export function missOf(gauge: Gauge, margin = 0): number {
  return excess(gauge.level, gauge, margin);
}

/** The same if the gauge is very likely outside, and else 0. */
export function clearExcess(gauge: Gauge, margin: number): number {
  const [low, high] = gauge.likely.map((level) => excess(level, gauge, margin)) as [number, number];
  return low * high > 0 ? excess(gauge.level, gauge, margin) : 0;
}

export function shifted(gauges: readonly Gauge[], shifts: readonly number[]): Gauge[] {
  return gauges.map((gauge, at) => {
    const [shift, [low, high]] = [shifts[at] ?? 0, gauge.likely];
    return shift === 0 ? gauge : { ...gauge, level: gauge.level + shift, likely: [low + shift, high + shift] };
  });
}
