import type { Animal } from "./animal.ts";
import type { ReactionName } from "./reactions.ts";
import type { ShopReactionName } from "./shop.ts";
import type { Family } from "./trait.ts";
import type { Unit } from "./unit.ts";

/** Changes a value on its way. It is given what a declared reaction is, and then the value and the trait itself. */
export type Hook<Value> = (animal: Animal, counts: number[], value: Value, trait: Family) => Value;

/**
 * What a trait does to blows with no mixin, so that it can be given and taken in a battle, as keywords and items are.
 * They are listed as a blow meets them.
 */
export interface TraitHooks {
  /** The damage of each blow of its attack. */
  readonly deals?: Hook<number>;
  /** Whom its attack is aimed at, unless its class overrides `targets`. */
  readonly aims?: Hook<Animal>;
  /** Whom that attack then strikes. */
  readonly spreads?: Hook<readonly Animal[]>;
  /** Any damage above 0 that it is about to take, after its defence and before its statuses. */
  readonly takes?: Hook<number>;
  /** The same after its statuses. */
  readonly blocks?: Hook<number>;
  /** The damage above 0 that one of its blows is about to do, after all of that. */
  readonly wounds?: Hook<number>;
}

/**
 * Reactions as plain functions. Each takes the animal, the trait's `counts`, and then what the method of its name takes.
 * `counts` is a list that the trait has to itself on that animal, and that starts empty in each battle and each
 * visit to a shop.
 */
export type TraitReactions = TraitHooks & {
  readonly [Name in ReactionName]?: (animal: Animal, counts: number[], ...details: Parameters<Animal[Name]>) => void;
} & {
  readonly [Name in ShopReactionName]?: (unit: Unit, counts: number[], ally?: Unit) => void;
} & {
  /** Runs after the `onDeath` of all its traits. */
  readonly afterDeath?: (animal: Animal) => void;
};
