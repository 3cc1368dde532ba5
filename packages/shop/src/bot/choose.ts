// The bot's next move. It reads the offers, the team and the gold, and never the dice.
import { merged, type Move } from "../moves.ts";
import type { RunState } from "../state.ts";
import type { ShopUnit } from "../unit.ts";
import { DAMAGE, HP, weightOf, worth, type Lessons } from "./lessons.ts";

/** It rolls unless a purchase adds as much as this many points of damage and of HP. A merge adds one of each. */
const GOOD_ENOUGH = 1;
/** In one round. Otherwise it would never stop where rolls are free. */
const MOST_ROLLS = 20;
/** In wins: more than any card is worth. Full teams are all that it sees late in a run, so it cannot learn this. */
const EMPTY_PLACE = 1000;

/** The first move towards something, and what the whole adds to the team. */
interface Plan {
  readonly move: Move;
  readonly adds: number;
}

export function chooseMove(state: RunState, lessons: Lessons): Move | undefined {
  const { stock, round, gold, onOffer } = state;
  const weights = lessons.weights[round - 1] as readonly number[];
  let best: Plan | undefined;
  for (let offer = 0; offer < onOffer.length; offer++) best = better(best, planToBuy(state, weights, offer));
  const mayRoll = state.rolls < MOST_ROLLS && gold >= stock.rules.roll + stock.shelf(round).leastPrice;
  const enough = mayRoll ? GOOD_ENOUGH * ((weights[DAMAGE] as number) + (weights[HP] as number)) : 0;
  if (best && best.adds > Math.max(0, enough)) return best.move;
  return mayRoll ? { type: "roll" } : arrange(state.team.units, lessons);
}

/** The best way to get an offer, if there is any. */
export function planToBuy(state: RunState, weights: readonly number[], offer: number): Plan | undefined {
  const { stock, team, gold } = state;
  const unit = state.onOffer[offer] as ShopUnit;
  const { card } = unit;
  if (card.price > gold) return undefined;
  if (card.isItem) return planForItem(state, weights, offer);
  let best: Plan | undefined;
  let twins = 0;
  for (let position = 0; position < team.units.length; position++) {
    const twin = team.units[position] as ShopUnit;
    if (twin.card !== card) continue;
    twins++;
    if (twin.level > stock.rules.levels.length) continue;
    const adds = worthMerged(weights, twin, unit) - worthOf(weights, twin);
    best = better(best, { move: { type: "merge", offer, position }, adds });
  }
  if (twins >= (card.species.maxPerTeam ?? Infinity)) return best;
  const position = team.units.length;
  const { move, adds } =
    position < team.size
      ? { move: { type: "buy", offer, position } as const, adds: EMPTY_PLACE }
      : planForRoom(state, weights);
  return better(best, { move, adds: adds + worthOf(weights, unit) });
}

/** An item goes where it displaces least, and then to the animal that is least likely to be sold. */
function planForItem({ stock, team, onOffer }: RunState, weights: readonly number[], offer: number): Plan | undefined {
  const { card } = onOffer[offer] as ShopUnit;
  let [best, bestWorth]: [Plan | undefined, number] = [undefined, 0];
  for (const [position, unit] of team.units.entries()) {
    const old = card.isUsedUp || unit.kept.item === undefined ? undefined : stock.find(unit.kept.item);
    const [adds, own] = [weightOf(weights, card) - (old ? weightOf(weights, old) : 0), worthOf(weights, unit)];
    if (!best || (adds - best.adds || own - bestWorth) > 0)
      [best, bestWorth] = [{ move: { type: "buy", offer, position }, adds }, own];
  }
  return best;
}

/** The cheapest way to free a place in a full team: to sell one, or to merge two. */
function planForRoom({ stock, team: { units } }: RunState, weights: readonly number[]): Plan {
  let best: Plan | undefined;
  for (let position = 0; position < units.length; position++) {
    const unit = units[position] as ShopUnit;
    const own = worthOf(weights, unit);
    best = better(best, { move: { type: "sell", position }, adds: -own });
    for (let from = 0; from < units.length && unit.level <= stock.rules.levels.length; from++) {
      const twin = units[from] as ShopUnit;
      if (twin.card !== unit.card || twin === unit) continue;
      const adds = worthMerged(weights, unit, twin) - own - worthOf(weights, twin);
      best = better(best, { move: { type: "merge", from, position }, adds });
    }
  }
  return best as Plan;
}

/** One move of a sort that puts those who gain most from the back there. */
function arrange(units: readonly ShopUnit[], { places }: Lessons): Move | undefined {
  const slopes = units.map(({ card }) => places[card.index]?.[0] ?? 0);
  const from = slopes.findIndex((slope, at) => at > 0 && slope < (slopes[at - 1] as number));
  return from < 0
    ? undefined
    : { type: "move", from, position: slopes.findIndex((slope) => slope > (slopes[from] as number)) };
}

function worthOf(weights: readonly number[], { allies, card, kept, copies }: ShopUnit): number {
  return worth(weights, allies.shop.stock, card, kept, copies);
}

function worthMerged(weights: readonly number[], { allies, card, kept, copies }: ShopUnit, other: ShopUnit): number {
  return worth(weights, allies.shop.stock, card, merged(kept, other.kept), copies + other.copies);
}

function better(one: Plan | undefined, other: Plan | undefined): Plan | undefined {
  return !one || (other && other.adds > one.adds) ? other : one;
}
