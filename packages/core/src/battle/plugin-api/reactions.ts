import type { Animal } from "./animal.ts";

/**
 * Every method of {@link Animal} that does nothing until it is overridden. The engine learns them all from this table.
 * A reaction's number is its bit in the set that a class or a team has, so that a team with none is never asked.
 */
export enum Reaction {
  // These take no argument,
  onBattleStart,
  onTurnStart,
  onTurnEnd,
  onBeforeAttack,
  onAfterAttack,
  onSummoned,
  // these one,
  onAllyAheadAttack,
  onAttackEnd,
  onDeath,
  onKill,
  onAllyAheadDeath,
  onAllyDeath,
  onEnemyDeath,
  onAllySummoned,
  // and these two.
  onHurt,
  guards,
}

/** The name of a reaction's method. */
export type ReactionName = Extract<keyof Animal, `on${string}`>;

/** By number. */
export const REACTION_NAMES = Object.values(Reaction).filter((value) => typeof value === "string") as (
  ReactionName | "guards"
)[];

export function argumentCount(reaction: Reaction): number {
  return reaction <= Reaction.onSummoned ? 0 : reaction < Reaction.onHurt ? 1 : 2;
}
