import { Registry, speciesOf, WarError, type Profile, type ShopRules } from "@war/core";
import { kitOf } from "@war/core/light";
import { Card } from "./card.ts";
import { messageOf } from "./refusals.ts";
import { inRound, readRules, refuse } from "./rules.ts";

/** The cards that a round's offers are drawn from. */
export interface Shelf {
  readonly animals: readonly Card[];
  readonly items: readonly Card[];
  readonly leastPrice: number;
}

/** What a game's shop sells, and by what rules. It never changes. */
export class Stock {
  readonly registry: Registry;
  readonly rules: ShopRules;
  /** The animals, and then the items. */
  readonly cards: readonly Card[];
  readonly roster: ReadonlyMap<string, Profile>;
  readonly #byName: ReadonlyMap<string, Card>;
  readonly #shelves: readonly Shelf[];

  constructor(registry: Registry) {
    this.registry = registry;
    const rules = (this.rules = readRules(registry.rules.shop));
    const cards = (this.cards = [...registry.animals, ...registry.items]
      .filter(({ Class }) => !speciesOf(Class).summonOnly)
      .map((entry, index) => new Card(entry, index, registry, rules)));
    this.roster = new Map(registry.animals.map(({ name }) => [name, kitOf(registry, name, undefined)]));
    this.#byName = new Map(cards.map((card) => [card.name, card]));
    this.#shelves = Array.from({ length: rules.rounds }, (_, at) => {
      const open = cards.filter(({ opens }) => opens <= at + 1);
      return {
        animals: open.filter(({ isItem }) => !isItem),
        items: open.filter(({ isItem }) => isItem),
        leastPrice: Math.min(...open.map(({ price }) => price)),
      };
    });
    for (const card of cards) check(card, rules);
    const giant = cards.find(({ species }) => Math.max(species.damage, species.maxHp) > rules.most);
    if (giant && registry.rules.shop?.most === undefined)
      refuse(
        `${giant.name} has over ${rules.most} damage or HP, which is the most that an animal keeps by default. Set rules.shop.most.`,
      );
    const [first] = this.shelf(1).animals;
    if (!first)
      refuse(
        rules.tiers[0] === 1
          ? "No animal is of tier 1, so the first round would offer none. Give some the tier 1, or no tier."
          : "The first tier must open in round 1. Start rules.shop.tiers with 1.",
      );
    const top = rules.levels.length + 1;
    try {
      first.variant(top, []);
    } catch (error) {
      refuse(`rules.shop.levels goes up to level ${top}, and the game's own Level cannot. ${messageOf(error)}`);
    }
  }

  find(name: string): Card | undefined {
    return this.#byName.get(name);
  }

  shelf(round: number): Shelf {
    return this.#shelves[round - 1] as Shelf;
  }

  levelAt(copies: number): number {
    let level = 1;
    while (copies >= (this.rules.levels[level - 1] ?? Infinity)) level++;
    return level;
  }
}

function check({ name, species, tier, opens, price }: Card, { rounds, tiers, gold }: ShopRules): void {
  const [title, text] = Object.entries(species.columns ?? {}).find(([each]) => /^\W*tier\W*$/i.test(each)) ?? [];
  if (text)
    refuse(`${name}'s ${title}, "${text.slice(0, 40)}", must be a whole number from 1, since the game has a shop.`);
  if (opens > rounds)
    refuse(
      `${name} is of tier ${tier}, which never opens: a run has ${rounds} round${rounds === 1 ? "" : "s"}, and rules.shop.tiers is [${tiers.join(", ")}].`,
    );
  const most = Math.max(...Array.from({ length: rounds - opens + 1 }, (_, later) => inRound(gold, opens + later)));
  if (price > most) refuse(`${name} costs ${price}, but no round that offers it gives more than ${most} gold.`);
}

/** By a registry's list of traits, which it replaces whenever it changes. */
const stocks = new WeakMap<object, Stock>();

export function stockOf(registry: Registry): Stock {
  if (!(registry instanceof Registry)) throw new WarError("invalid-argument", "A run needs a registry.");
  let stock = stocks.get(registry.traits);
  if (!stock) {
    stock = new Stock(registry.clone());
    // Cards are compared by identity, so a run of its own copy of the registry must get this stock too.
    stocks.set(registry.traits, stock).set(stock.registry.traits, stock);
  }
  return stock;
}
