import { show } from "./refusals.ts";
import type { RunState } from "./state.ts";
import type { Form, ShopUnit } from "./unit.ts";

/**
 * Something that a player does in the shop. `offer` is an index of {@link Run.offers}. `from` and `position` count from
 * the team's front, as it stands before the move.
 *
 * | `type` | Does |
 * | --- | --- |
 * | `buy` | Pushes an animal in at `position`, or gives an item to the animal there |
 * | `merge` | Buys an `offer` onto the animal of its kind at `position`, or moves the one at `from` onto it |
 * | `sell` | Gives as much gold as the animal's level |
 * | `move` | Takes the animal at `from` to `position` |
 * | `roll` | Replaces the offers that are not frozen |
 * | `freeze` | Keeps an offer through rolls and rounds, or lets it go again |
 */
export type Move =
  | Readonly<{ type: "buy"; offer: number; position: number }>
  | Readonly<{ type: "merge"; offer: number; from?: undefined; position: number }>
  | Readonly<{ type: "merge"; offer?: undefined; from: number; position: number }>
  | Readonly<{ type: "sell"; position: number }>
  | Readonly<{ type: "move"; from: number; position: number }>
  | Readonly<{ type: "roll" }>
  | Readonly<{ type: "freeze"; offer: number }>;

/** Why a move is not allowed, or else what makes it. */
type Prepared = string | (() => void);

const MOVES: { readonly [Type in Move["type"]]: (state: RunState, move: Move & { type: Type }) => Prepared } = {
  buy(state, { offer, position }) {
    const { team, reactions, log } = state;
    const unit = at(state.onOffer, offer);
    if (!unit) return noOffer(offer);
    const { name, price, isItem, species } = unit.card;
    if (price > state.gold) return tooDear(name, price, state);
    if (isItem) return buyItem(state, unit, position);
    if (team.units.length === team.size) return "The team is full. Sell an animal, or merge two.";
    if (team.count(name) >= (species.maxPerTeam ?? Infinity))
      return `A team may hold only ${species.maxPerTeam} of ${name}.`;
    if (position !== team.units.length && !at(team.units, position))
      return `${name} can join at a position from 0 to ${team.units.length}, but not at ${show(position)}.`;
    return () => {
      pay(state, unit);
      team.units.splice(position, 0, unit);
      log?.push({ type: "buy", name, position, price });
      reactions.tell("Bought", unit);
    };
  },

  merge(state, { offer, from, position }) {
    const { team, reactions, log } = state;
    if ((offer === undefined) === (from === undefined)) return 'A merge takes either "offer" or "from".';
    const [other, unit] = [
      offer === undefined ? at(team.units, from) : at(state.onOffer, offer),
      at(team.units, position),
    ];
    if (!other) return offer === undefined ? nobodyAt(from) : noOffer(offer);
    if (!unit) return nobodyAt(position);
    const { name, price } = other.card;
    if (unit === other || unit.card !== other.card) return `${name} merges only with another ${name}.`;
    if (unit.isAtTop || other.isAtTop) return `That ${name} is at the top level, and merges no more.`;
    if (offer !== undefined && price > state.gold) return tooDear(name, price, state);
    return () => {
      const before = Math.max(unit.level, other.level);
      if (offer === undefined) team.units.splice(from, 1);
      else pay(state, other);
      unit.become(merged(unit.kept, other.kept), merged(unit.now, other.now), unit.copies + other.copies);
      log?.push({ type: "merge", name, position: unit.position, ...(offer === undefined ? { from } : { price }) });
      if (unit.level > before) {
        log?.push({ type: "level-up", name, position: unit.position, level: unit.level });
        reactions.tell("LevelUp", unit);
      }
      if (offer !== undefined) reactions.tell("Bought", unit);
    };
  },

  sell(state, { position }) {
    const unit = at(state.team.units, position);
    if (!unit) return nobodyAt(position);
    return () => {
      state.team.units.splice(position, 1);
      unit.soldAt = position;
      state.gold += unit.level;
      state.log?.push({ type: "sell", name: unit.name, position, price: unit.level });
      state.reactions.tell("Sold", unit);
    };
  },

  move({ team: { units }, log }, { from, position }) {
    const unit = at(units, from);
    if (!unit || !at(units, position)) return nobodyAt(unit ? position : from);
    if (from === position) return `${unit.name} is there already.`;
    return () => {
      units.splice(from, 1);
      units.splice(position, 0, unit);
      log?.push({ type: "move", name: unit.name, from, position });
    };
  },

  roll(state) {
    const price = state.stock.rules.roll;
    if (price > state.gold) return tooDear("A roll", price, state);
    return () => {
      state.gold -= price;
      state.rolls++;
      state.log?.push({ type: "roll", price });
      state.restock();
    };
  },

  freeze({ onOffer, log }, { offer }) {
    const unit = at(onOffer, offer);
    if (!unit) return noOffer(offer);
    return () => {
      unit.frozen = !unit.frozen;
      log?.push({ type: "freeze", name: unit.name, offer, frozen: unit.frozen });
    };
  },
};

export function prepare(state: RunState, move: Move): Prepared {
  const type = (move as Partial<Move> | null | undefined)?.type;
  if (type === undefined || !Object.hasOwn(MOVES, type))
    return `A move needs a type: ${Object.keys(MOVES).join(", ")}.`;
  return MOVES[type](state, move as never);
}

export function legalMoves(state: RunState): Move[] {
  const [offers, members] = [[...state.onOffer.keys()], [...state.team.units.keys()]];
  const candidates: Move[] = [
    ...offers.flatMap((offer) =>
      [...members, members.length].map((position) => ({ type: "buy" as const, offer, position })),
    ),
    ...offers.flatMap((offer) => members.map((position) => ({ type: "merge" as const, offer, position }))),
    ...members.flatMap((from) => members.map((position) => ({ type: "merge" as const, from, position }))),
    ...members.map((position) => ({ type: "sell" as const, position })),
    ...members.flatMap((from) => members.map((position) => ({ type: "move" as const, from, position }))),
    { type: "roll" },
    ...offers.map((offer) => ({ type: "freeze" as const, offer })),
  ];
  return candidates.filter((move) => typeof prepare(state, move) === "function");
}

function buyItem(state: RunState, offer: ShopUnit, position: number): Prepared {
  const { team, reactions, log } = state;
  const [{ card }, unit] = [offer, at(team.units, position)];
  if (!unit) return `${card.name} is an item, so it needs an animal. ${nobodyAt(position)}`;
  return () => {
    pay(state, offer);
    log?.push({ type: "buy", name: card.name, position, price: card.price, holder: unit.name });
    if (!card.isUsedUp) unit.change((form) => ({ ...form, item: card.name }));
    unit.counts?.delete(card.name);
    reactions.run(unit, card.variant(unit.level, []).reactions.onBought, undefined, card.name);
    reactions.tell("GivenItem", unit);
  };
}

export function merged(own: Form, other: Form): Form {
  const gained = other.keywords.filter((name) => !own.keywords.includes(name));
  return {
    damage: Math.max(own.damage, other.damage) + 1,
    hp: Math.max(own.hp, other.hp) + 1,
    item: own.item ?? other.item,
    keywords: gained.length > 0 ? [...own.keywords, ...gained] : own.keywords,
  };
}

function pay(state: RunState, offer: ShopUnit): void {
  state.gold -= offer.card.price;
  state.onOffer.splice(state.onOffer.indexOf(offer), 1);
  offer.frozen = false;
}

function at(units: readonly ShopUnit[], index: unknown): ShopUnit | undefined {
  return typeof index === "number" ? units[index] : undefined;
}

const noOffer = (offer: unknown): string => `There is no offer ${show(offer)}.`;
const nobodyAt = (position: unknown): string => `No animal stands at position ${show(position)}.`;
const tooDear = (what: string, price: number, { gold }: RunState): string =>
  `${what} costs ${price} gold, and you have ${gold}.`;
