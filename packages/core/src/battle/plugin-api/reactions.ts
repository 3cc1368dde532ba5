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
  onOverkill,
  // these one,
  onAllyAheadAttack,
  onAttackEnd,
  onDeath,
  onKill,
  onAllyAheadDeath,
  onAllyDeath,
  onEnemyDeath,
  onAllySummoned,
  onTraitLost,
  // and these two.
  onHurt,
  onAllyHurt,
  onAllyTraitLost,
  guards,
}

/** The name of a reaction's method. */
export type ReactionName = Extract<keyof Animal, `on${string}`>;

/** By number. */
export const REACTION_NAMES = Object.values(Reaction).filter((value) => typeof value === "string") as (
  ReactionName | "guards"
)[];

export function argumentCount(reaction: Reaction): number {
  return reaction <= Reaction.onOverkill ? 0 : reaction < Reaction.onHurt ? 1 : 2;
}

/** The dead animal that a reaction is about, if it is to a death. */
export function victimOf<Member>(reaction: Reaction, self: Member, first: unknown): Member | undefined {
  if (reaction === Reaction.onDeath) return self;
  return reaction >= Reaction.onKill && reaction <= Reaction.onEnemyDeath ? (first as Member) : undefined;
}
