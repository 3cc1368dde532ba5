import { defineEvent } from "./phrase.ts";

const [ATTACKER, ALLY] = [{ offers: "the attacker" }, { offers: "that ally" }] as const;

/** An event with a tag is only about an ally that has it. */
export const EVENTS = [
  defineEvent("at the start", "onBattleStart"),
  defineEvent("each turn", "onTurnStart"),
  defineEvent("at the end of each turn", "onTurnEnd"),
  defineEvent("before attacking", "onBeforeAttack"),
  defineEvent("after attacking", "onAfterAttack"),
  defineEvent("after the {tag} ally ahead attacks", "onAllyAheadAttack", ALLY),
  defineEvent("after a kill", "onKill"),
  defineEvent("when hurt", "onHurt", ATTACKER),
  defineEvent("on death", "onDeath", ATTACKER),
  defineEvent("when an {tag} ally dies", "onAllyDeath", ALLY),
  defineEvent("when the {tag} ally ahead dies", "onAllyAheadDeath", ALLY),
  defineEvent("when an enemy dies", "onEnemyDeath"),
  defineEvent("when summoned", "onSummoned", ALLY),
  defineEvent("when an {tag} ally is summoned", "onAllySummoned", ALLY),
];
