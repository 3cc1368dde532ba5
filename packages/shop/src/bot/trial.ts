// The experiment that judges cards: as each tier opens, a run is made to buy a card that is drawn by lot.
import type { Random } from "@war/core";
import type { Card } from "../card.ts";
import type { RunState } from "../state.ts";
import type { Stock } from "../stock.ts";
import { ShopUnit } from "../unit.ts";

/** The runs that were made to buy one card as one tier opened. */
export interface Lot {
  /** The card. An item is also drawn for the later tiers that have items, to compare theirs with. */
  readonly name: string;
  /** The tier that opened. */
  readonly tier: number;
  /** How many runs drew it. */
  runs: number;
  /** The wins that followed, in all. */
  wins: number;
}

interface Urn {
  readonly opens: number;
  /** A card that is in focus is here several times. */
  readonly tickets: readonly (readonly [Card, Lot])[];
}

export class Trial {
  readonly lots: Lot[] = [];
  readonly #urns: readonly Urn[];
  /** This run's lots, with its wins before each, and the offers that it has yet to buy. */
  #drawn: [Lot, number][] = [];
  #owed: ShopUnit[] = [];

  /** @param focus - Cards that are to have about half of their tier's lots between them. */
  constructor(stock: Stock, focus: readonly string[]) {
    this.#urns = [...new Set(stock.cards.map(({ tier }) => tier))].map((tier) => {
      const own = stock.cards.filter((card) => card.tier === tier);
      const { opens } = own[0] as Card;
      const items = own.some(({ isItem }) => isItem) ? stock.shelf(opens).items : [];
      const cards = [...own.filter(({ isItem }) => !isItem), ...items];
      const chosen = own.filter(({ name }) => focus.includes(name));
      const tickets = cards.flatMap((card) => {
        const lot = { name: card.name, tier, runs: 0, wins: 0 };
        const count = chosen.includes(card) ? Math.max(1, Math.round(cards.length / chosen.length) - 1) : 1;
        this.lots.push(lot);
        return Array.from({ length: count }, () => [card, lot] as const);
      });
      return { opens, tickets };
    });
  }

  /** Puts the card of each tier that opens on offer, frozen, so that it waits until it can be bought. */
  beginRound(state: RunState, random: Random): void {
    for (const { opens, tickets } of this.#urns) {
      if (opens !== state.round) continue;
      const [card, lot] = tickets[random.int(tickets.length)] as [Card, Lot];
      const offer = Object.assign(new ShopUnit(card, state.team), { frozen: true });
      state.onOffer.splice(card.isItem ? state.onOffer.length : 0, 0, offer);
      this.#drawn.push([lot, state.wins]);
      this.#owed.push(offer);
    }
  }

  /** The indices of the offers that this run must still buy. */
  owed({ onOffer }: RunState): readonly number[] {
    if (this.#owed.length === 0) return NONE;
    this.#owed = this.#owed.filter((offer) => onOffer.includes(offer));
    return this.#owed.map((offer) => onOffer.indexOf(offer));
  }

  endRun({ wins }: RunState): void {
    for (const [lot, before] of this.#drawn) {
      lot.runs++;
      lot.wins += wins - before;
    }
    [this.#drawn, this.#owed] = [[], []];
  }
}

const NONE: readonly number[] = [];
