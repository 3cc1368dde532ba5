// What cards and rules may say of a shop. `@war/shop` plays it.
import type { Unit } from "./unit.ts";

/** The rules of a run. A list has an entry for each round, and its last serves the rest. */
export interface ShopRules {
  /** The run ends after this round. The default is 12. */
  readonly rounds: number;
  /** Or at this many lost battles. The default is 5. */
  readonly lives: number;
  /** For each round. What is left is lost. The default is 10. */
  readonly gold: number | readonly number[];
  /** Of a card with no cost. The default is 3. */
  readonly price: number;
  /** The price of new offers. The default is 1. */
  readonly roll: number;
  /** Animals on offer. The default is `[3, 3, 3, 3, 4, 4, 4, 4, 5]`. */
  readonly offers: number | readonly number[];
  /** Items on offer, if any are open. The default is `[1, 1, 2]`. */
  readonly items: number | readonly number[];
  /** The round in which each tier opens. The default is `[1, 3, 5, 7, 9, 11]`. */
  readonly tiers: readonly number[];
  /** The copies that make level 2, level 3 and so on. The default is `[3, 6]`. */
  readonly levels: readonly number[];
  /** The most damage and HP that an animal keeps between battles. The default is 50. */
  readonly most: number;
}

/** What a unit can hear of in a shop. Those that start with `onAlly` are also given that ally. */
export const SHOP_REACTIONS = [
  "onShopStart",
  "onShopEnd",
  "onBought",
  "onSold",
  "onLevelUp",
  "onGivenItem",
  "onAllyBought",
  "onAllySold",
  "onAllyLevelUp",
  "onAllyGivenItem",
] as const;

/** One of {@link SHOP_REACTIONS}. */
export type ShopReactionName = (typeof SHOP_REACTIONS)[number];

/** The shop, as a team that stands in it sees it. */
export interface Shop {
  /** The animals on offer. */
  readonly offers: readonly Unit[];
  /** Whether the team lost its last battle. */
  readonly lostLastBattle: boolean;
  /** Adds to this round's gold. */
  gain(gold: number): void;
}

/** How long a gift lasts. By default, one in a battle ends with that battle, and one in a shop lasts the run. */
export type Lasting = "battle" | "run";

/** What one of a team's starters was given in a battle, to last the run. */
export interface Kept {
  /** Its position at the start. */
  readonly position: number;
  /** What was added to its damage. */
  readonly damage?: number;
  /** What was added to its max HP. */
  readonly hp?: number;
  /** The item or keyword. */
  readonly trait?: string;
}
