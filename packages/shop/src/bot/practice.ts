import type { ChangedSlot, Random } from "@war/core";
import type { Card } from "../card.ts";
import { WINS, type Outcome } from "../events.ts";
import type { Fought } from "../fight.ts";
import type { Move } from "../moves.ts";
import type { RunState } from "../state.ts";
import type { Stock } from "../stock.ts";
import { planForRoom, planToBuy } from "./choose.ts";
import type { Lessons } from "./lessons.ts";
import { Notebook, type Spent } from "./notebook.ts";
import { Trial, type Lot } from "./trial.ts";

/** What some runs of a trial showed. */
export interface Season {
  /** How many battles were played. */
  battles: number;
  /** For each tier, its animals, and if it has items, all that are open by then. */
  readonly lots: readonly Lot[];
  /** Each card that the shop sells. */
  readonly cards: readonly CardTally[];
}

/** How often the bot took a card of its own accord. */
export interface CardTally {
  /** The card. */
  readonly name: string;
  /** Its tier. */
  readonly tier: number;
  /** Whether it is an item. */
  readonly isItem: boolean;
  /** How often it was drawn as an offer. */
  offered: number;
  /** How many of those were bought. */
  bought: number;
}

/** One battle in this many is played again with two animals swapped, to learn their places. */
const SWAP_EVERY = 4;

/** Watches a bot's runs, for the trial and for its own lessons. */
export class Practice {
  readonly season: Season;
  readonly #stock: Stock;
  readonly #lessons: Lessons;
  readonly #trial: Trial;
  readonly #notebook: Notebook;
  #spent: Spent = { items: [], damage: 0, hp: 0 };

  constructor(stock: Stock, lessons: Lessons, focus: readonly string[]) {
    this.#stock = stock;
    this.#lessons = lessons;
    this.#trial = new Trial(stock, focus);
    this.#notebook = new Notebook(stock);
    const cards = stock.cards.map(({ name, tier, isItem }) => ({ name, tier, isItem, offered: 0, bought: 0 }));
    this.season = { battles: 0, lots: this.#trial.lots, cards };
  }

  beginRound(state: RunState, random: Random): void {
    this.#countOffers(state);
    this.#trial.beginRound(state, random);
    this.#spent = { items: [], damage: 0, hp: 0 };
  }

  /** The next move towards a card that it was made to buy, as soon as there is one. */
  forcedMove(state: RunState): Move | undefined {
    for (const offer of this.#trial.owed(state)) {
      const weights = this.#lessons.weights[state.round - 1] as readonly number[];
      const plan = planToBuy(state, weights, offer, planForRoom(state, weights));
      if (plan) return plan.move;
    }
    return undefined;
  }

  /** @param make - Makes the move. */
  watch(state: RunState, move: Move, make: () => void): void {
    const offer = move.type === "buy" || move.type === "merge" ? move.offer : undefined;
    const card = offer === undefined ? undefined : state.onOffer[offer]?.card;
    if (card && !this.#trial.owed(state).includes(offer as number)) this.#tally(card).bought++;
    if (card?.isUsedUp) this.#spend(state, -1);
    make();
    if (card?.isUsedUp) this.#spend(state, 1).items.push(card);
    if (move.type === "roll") this.#countOffers(state);
  }

  endShopping(state: RunState): void {
    this.#notebook.noteTeam(state, this.#spent);
    this.season.battles++;
  }

  trySwap<Battle>(fought: Fought<Battle>, random: Random, play: (swapped: Fought<Battle>) => Outcome): void {
    const team = fought.team as readonly ChangedSlot<string>[];
    if (team.length < 2 || !random.chance(1, SWAP_EVERY)) return;
    const from = random.int(team.length);
    const to = (from + 1 + random.int(team.length - 1)) % team.length;
    const [one, other] = [team[from], team[to]] as [ChangedSlot<string>, ChangedSlot<string>];
    const change = WINS[play({ ...fought, team: team.with(from, other).with(to, one) })] - WINS[fought.outcome];
    this.#notebook.noteSwap(this.#stock.find(one.animal) as Card, to - from, change);
    this.#notebook.noteSwap(this.#stock.find(other.animal) as Card, from - to, change);
    this.season.battles++;
  }

  endRun(state: RunState): void {
    this.#trial.endRun(state);
    this.#notebook.noteEnd(state);
  }

  learn(): Lessons {
    return this.#notebook.learn(this.#lessons);
  }

  #countOffers({ onOffer }: RunState): void {
    for (const { card, frozen } of onOffer) if (!frozen) this.#tally(card).offered++;
  }

  #spend({ team }: RunState, sign: number): Spent {
    for (const { kept } of team.units) {
      this.#spent.damage += sign * kept.damage;
      this.#spent.hp += sign * kept.hp;
    }
    return this.#spent;
  }

  #tally({ index }: Card): CardTally {
    return this.season.cards[index] as CardTally;
  }
}
