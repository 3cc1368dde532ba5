import type { Animal, ReactionName } from "@war/core";
import type { Phrase, Subject } from "./phrase.ts";

/** When a sentence fires. */
export interface Trigger {
  readonly reaction: ReactionName;
  /** Whether the ally that the reaction is about is one that the sentence means. */
  readonly isAbout: (ally: Animal) => boolean;
}

function event(words: string, reaction: ReactionName, offers?: Subject): Phrase<Trigger> {
  return { words, means: ({ hasTag }) => ({ reaction, isAbout: hasTag }), ...(offers && { offers }) };
}

export const EVENTS: readonly Phrase<Trigger>[] = [
  event("at the start", "onBattleStart"),
  event("each turn", "onTurnStart"),
  event("at the end of each turn", "onTurnEnd"),
  event("before attacking", "onBeforeAttack"),
  event("after attacking", "onAfterAttack"),
  event("after the {tag} ally ahead attacks", "onAllyAheadAttack", "that ally"),
  event("after a kill", "onKill"),
  event("when hurt", "onHurt", "the attacker"),
  event("on death", "onDeath", "the attacker"),
  event("when an {tag} ally dies", "onAllyDeath", "that ally"),
  event("when the {tag} ally ahead dies", "onAllyAheadDeath", "that ally"),
  event("when an enemy dies", "onEnemyDeath"),
  event("when summoned", "onSummoned", "that ally"),
  event("when an {tag} ally is summoned", "onAllySummoned", "that ally"),
];
