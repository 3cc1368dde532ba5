import type { Animal } from "./animal.ts";

/**
 * Every method of {@link Animal} that does nothing until it is overridden. The engine learns them all from this table.
 * A reaction's number is its bit in the set that a class or a team has, so that a team with none is never asked.
 */
export enum Reaction {
  onBattleStart,
  onTurnStart,
  onTurnEnd,
  onAttackEnd,
  onHurt,
  onDeath,
  onKill,
  onAllyDeath,
  onEnemyDeath,
  onSummoned,
  onAllySummoned,
  guards,
}

type Name = keyof typeof Reaction;

/** By number. */
export const REACTION_NAMES = Object.values(Reaction).filter((value) => typeof value === "string") as Name[];

/** What the method of a reaction takes. */
export type ArgumentsOf<R extends Reaction> = {
  [Each in Name]: (typeof Reaction)[Each] extends R ? Parameters<Animal[Each]> : never;
}[Name];
