import { defineEvent, type Gaps } from "./phrase.ts";

const [ATTACKER, ALLY] = [{ offers: "the attacker" }, { offers: "that ally" }] as const;

function isTheTrait(_self: unknown, { trait }: Gaps<"{trait}">, _other: unknown, lost: unknown): boolean {
  return lost === trait || String(lost).toLowerCase() === trait.toLowerCase();
}

/** An event with a tag or a filter is only about those that it fits. */
export const EVENTS = [
  defineEvent("at the start", "onBattleStart"),
  defineEvent("each turn", "onTurnStart"),
  defineEvent("at the end of each turn", "onTurnEnd"),
  defineEvent("before attacking", "onBeforeAttack"),
  defineEvent("after attacking", "onAfterAttack"),
  defineEvent("after the {tag} ally {filters} ahead attacks", "onAllyAheadAttack", ALLY),
  defineEvent("after an {tag} ally {filters} attacks", "onAttackEnd", {
    ...ALLY,
    when: (self, _, other) => other?.allies === self.allies,
  }),
  defineEvent("after a kill", "onKill"),
  defineEvent("after an overkill", "onOverkill"),
  defineEvent("when hurt", "onHurt", ATTACKER),
  defineEvent("when an {tag} ally {filters} is hurt", "onAllyHurt", ALLY),
  defineEvent("when it loses {trait}", "onTraitLost", { when: isTheTrait }),
  defineEvent("when an {tag} ally {filters} loses {trait}", "onAllyTraitLost", { ...ALLY, when: isTheTrait }),
  defineEvent("on death", "onDeath", ATTACKER),
  defineEvent("when an {tag} ally {filters} dies", "onAllyDeath", ALLY),
  defineEvent("when the {tag} ally {filters} ahead dies", "onAllyAheadDeath", ALLY),
  defineEvent("when an {tag} enemy {filters} dies", "onEnemyDeath"),
  defineEvent("when summoned", "onSummoned", ALLY),
  defineEvent("when an {tag} ally {filters} is summoned", "onAllySummoned", ALLY),
];
