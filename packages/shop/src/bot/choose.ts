// The bot's next move. It reads the offers, the team and the gold, and never the dice.
import { merged, type Move } from "../moves.ts";
import type { RunState } from "../state.ts";
import type { ShopUnit } from "../unit.ts";
import { DAMAGE, HP, weightOf, worth, type Lessons } from "./lessons.ts";

/** It rolls unless a purchase adds this many points of damage and of HP: a little less than the one that a merge gives. */
const GOOD_ENOUGH = 0.9;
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
  const room = gold >= stock.shelf(round).leastPrice ? planForRoom(state, weights) : undefined;
  for (let offer = 0; offer < onOffer.length; offer++) best = better(best, planToBuy(state, weights, offer, room));
  const mayRoll = state.rolls < MOST_ROLLS && gold >= stock.rules.roll + stock.shelf(round).leastPrice;
  const enough = mayRoll ? GOOD_ENOUGH * ((weights[DAMAGE] as number) + (weights[HP] as number)) : 0;
  if (best && best.adds > Math.max(0, enough)) return best.move;
  return mayRoll ? { type: "roll" } : arrange(state.team.units, lessons);
}

/** The best way to get an offer, if there is any. `room` frees a place, if the team is full. */
export function planToBuy(
  state: RunState,
  weights: readonly number[],
  offer: number,
  room: Plan | undefined,
): Plan | undefined {
  const { team, gold } = state;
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
    if (twin.isAtTop) continue;
    const adds = worthMerged(weights, twin, unit) - worthOf(weights, twin);
    best = better(best, { move: { type: "merge", offer, position }, adds });
  }
  if (twins >= (card.species.maxPerTeam ?? Infinity)) return best;
  const { move, adds } = room ?? { move: { type: "buy", offer, position: team.units.length }, adds: EMPTY_PLACE };
  return better(best, { move, adds: adds + worthOf(weights, unit) });
}

/** An item goes where it displaces least, and then to the animal that is least likely to be sold. */
function planForItem({ team, onOffer }: RunState, weights: readonly number[], offer: number): Plan | undefined {
  const { card } = onOffer[offer] as ShopUnit;
  let best: Plan | undefined;
  let bestWorth = 0;
  for (let position = 0; position < team.units.length; position++) {
    const unit = team.units[position] as ShopUnit;
    const old = card.isUsedUp ? undefined : unit.held;
    const adds = weightOf(weights, card) - (old ? weightOf(weights, old) : 0);
    const own = worthOf(weights, unit);
    if (best && (adds - best.adds || own - bestWorth) <= 0) continue;
    best = { move: { type: "buy", offer, position }, adds };
    bestWorth = own;
  }
  return best;
}

/** The cheapest way to free a place in a full team: to sell one, or to merge two. */
export function planForRoom({ team: { units, size } }: RunState, weights: readonly number[]): Plan | undefined {
  if (units.length < size) return undefined;
  let best: Plan | undefined;
  for (let position = 0; position < units.length; position++) {
    const unit = units[position] as ShopUnit;
    const own = worthOf(weights, unit);
    best = better(best, { move: { type: "sell", position }, adds: -own });
    for (let from = 0; from < units.length && !unit.isAtTop; from++) {
      const twin = units[from] as ShopUnit;
      if (twin.card !== unit.card || twin === unit || twin.isAtTop) continue;
      const adds = worthMerged(weights, unit, twin) - own - worthOf(weights, twin);
      best = better(best, { move: { type: "merge", from, position }, adds });
    }
  }
  return best;
}

/** One move of a sort that puts those who gain most from the back there. */
function arrange(units: readonly ShopUnit[], { places }: Lessons): Move | undefined {
  const slopes = units.map(({ card }) => places[card.index]?.[0] ?? 0);
  const from = slopes.findIndex((slope, at) => at > 0 && slope < (slopes[at - 1] as number));
  return from < 0
    ? undefined
    : { type: "move", from, position: slopes.findIndex((slope) => slope > (slopes[from] as number)) };
}

function worthOf(weights: readonly number[], { card, kept, copies, level, held }: ShopUnit): number {
  return worth(weights, card, kept, copies, level, held);
}

function worthMerged(weights: readonly number[], unit: ShopUnit, other: ShopUnit): number {
  const copies = unit.copies + other.copies;
  const level = unit.allies.shop.stock.levelAt(copies);
  return worth(weights, unit.card, merged(unit.kept, other.kept), copies, level, unit.held ?? other.held);
}

function better(one: Plan | undefined, other: Plan | undefined): Plan | undefined {
  return !one || (other && other.adds > one.adds) ? other : one;
}
