import { Random, WarError, type ChangedSlot, type Shop } from "@war/core";
import type { Kept } from "@war/core/light";
import type { Card } from "./card.ts";
import { WINS, type Outcome, type RunEvent } from "./events.ts";
import { Reactions } from "./reactions.ts";
import { inRound } from "./rules.ts";
import type { Stock } from "./stock.ts";
import { ShopTeam } from "./team.ts";
import { ShopUnit } from "./unit.ts";

/** What is behind a {@link Run}: its numbers, its offers and its team, from one round to the next. */
export class RunState implements Shop {
  readonly stock: Stock;
  readonly seed: number;
  readonly team: ShopTeam;
  readonly reactions: Reactions;
  round = 0;
  gold = 0;
  lives: number;
  wins = 0;
  /** In this round. */
  rolls = 0;
  lostLastBattle = false;
  isOver = false;
  /** The animals, and then the items. */
  onOffer: ShopUnit[] = [];
  /** Each move that rolls dice takes the seed's next stream, so this one number saves them. */
  streams = 0;
  /** The events of this move, if anyone listens. */
  log: RunEvent[] | undefined = undefined;
  #random: Random | undefined = undefined;

  constructor(stock: Stock, seed: number) {
    this.stock = stock;
    this.seed = seed;
    this.lives = stock.rules.lives;
    this.team = new ShopTeam(this);
    this.reactions = new Reactions(this.team);
  }

  get offers(): ShopUnit[] {
    return this.onOffer.filter(({ card }) => !card.isItem);
  }

  /** The enemies of a team in the shop. */
  get nobody(): ShopTeam {
    return new ShopTeam(this);
  }

  get random(): Random {
    return (this.#random ??= new Random(this.seed, ++this.streams));
  }

  gain(gold: number): void {
    if (!Number.isSafeInteger(gold) || gold < 0)
      throw new WarError("invalid-amount", "The gold in gain must be a whole number, 0 or more.");
    this.gold += gold;
    this.log?.push({ type: "gold", amount: gold, gold: this.gold });
  }

  beginMove(): void {
    this.reactions.beginMove();
    this.#random = undefined;
  }

  beginRound(): void {
    this.gold = inRound(this.stock.rules.gold, ++this.round);
    this.rolls = 0;
    this.log?.push({ type: "round", round: this.round, gold: this.gold, lives: this.lives, wins: this.wins });
    this.restock();
    for (const unit of this.team.units) unit.counts = undefined;
    this.reactions.tellAll("onShopStart");
  }

  /** Replaces the offers that are not frozen. */
  restock(): void {
    const { stock, round, onOffer: old } = this;
    const { animals, items } = stock.shelf(round);
    this.onOffer = [];
    this.#fill(old, false, animals, inRound(stock.rules.offers, round));
    this.#fill(old, true, items, items.length > 0 ? inRound(stock.rules.items, round) : 0);
    this.log?.push({ type: "offers", names: this.onOffer.map(({ name }) => name) });
  }

  /** Ends the shopping, and gives the team that is to fight. */
  endShopping(): ChangedSlot<string>[] {
    this.reactions.tellAll("onShopEnd");
    return this.team.units.map(({ slot }) => slot);
  }

  endRound(outcome: Outcome, kept: readonly Kept[]): void {
    const { team } = this;
    for (const unit of team.units) unit.become(unit.kept, unit.kept);
    for (const { position, trait, ...numbers } of kept) {
      const unit = team.units[position] as ShopUnit;
      if (trait === undefined) unit.changeStats(numbers);
      else team.equip(unit, trait);
    }
    this.wins += WINS[outcome];
    this.lostLastBattle = outcome === "loss";
    if (this.lostLastBattle) this.lives--;
    this.isOver = this.lives <= 0 || this.round >= this.stock.rules.rounds;
    if (this.isOver) this.log?.push({ type: "end", round: this.round, lives: this.lives, wins: this.wins });
    else this.beginRound();
  }

  #fill(old: readonly ShopUnit[], isItem: boolean, cards: readonly Card[], count: number): void {
    const { onOffer, team } = this;
    const end = onOffer.length + count;
    for (const unit of old) if (unit.frozen && unit.card.isItem === isItem) onOffer.push(unit);
    while (onOffer.length < end) onOffer.push(new ShopUnit(cards[this.random.int(cards.length)] as Card, team));
  }
}
