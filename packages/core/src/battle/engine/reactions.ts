// Who reacts to what. Outside a step a reaction runs at once, and whoever has died is passed over. In a step it comes due.
import { Reaction } from "../plugin-api/reactions.ts";
import { Due } from "./due.ts";
import type { Fighter } from "./fighter.ts";
import type { Side } from "./side.ts";

export function react(fighter: Fighter, reaction: Reaction, first?: unknown, second?: unknown): void {
  if (!fighter.breed.reactsTo(reaction)) return;
  const { due } = fighter.battle;
  if (due !== undefined) due.push(new Due(fighter, reaction, first, second));
  else if (!fighter.isDead || reaction === Reaction.onDeath) fighter.react(reaction, first, second);
}

/** Tells everyone in an audience, but for the one that it is about. */
export function reactAll(audience: readonly Fighter[] | undefined, reaction: Reaction, about?: Fighter): void {
  if (audience === undefined) return;
  for (const fighter of audience) if (fighter !== about) react(fighter, reaction, about?.animal);
}

export function reactToBattleStart(first: Side): void {
  const enemies = first.enemy.audience(Reaction.onBattleStart);
  reactAll(first.audience(Reaction.onBattleStart), Reaction.onBattleStart);
  reactAll(enemies, Reaction.onBattleStart);
}

const ATTACK_REACTIONS =
  (1 << Reaction.onAfterAttack) | (1 << Reaction.onAllyAheadAttack) | (1 << Reaction.onAttackEnd);

/** Whether anyone would react to an attack by one of this team. */
export function isAttackHeard(side: Side): boolean {
  return (side.reactions & ATTACK_REACTIONS) !== 0 || side.enemy.hasReaction(Reaction.onAttackEnd);
}

/** After one attack, or both of a clash. Each team hears of its own first. */
export function reactToAttacks(attackers: readonly Fighter[]): void {
  const enemies = attackers.map(({ side }) => side.enemy.audience(Reaction.onAttackEnd));
  for (const attacker of attackers) {
    const { side } = attacker;
    const allies = side.audience(Reaction.onAttackEnd);
    const behind = side.hasReaction(Reaction.onAllyAheadAttack) ? side.behind(attacker) : undefined;
    react(attacker, Reaction.onAfterAttack);
    if (behind) react(behind, Reaction.onAllyAheadAttack, attacker.animal);
    reactAll(allies, Reaction.onAttackEnd, attacker);
  }
  attackers.forEach((attacker, index) => reactAll(enemies[index], Reaction.onAttackEnd, attacker));
}

export function reactToSummon(newcomer: Fighter): void {
  const allies = newcomer.side.audience(Reaction.onAllySummoned);
  react(newcomer, Reaction.onSummoned);
  reactAll(allies, Reaction.onAllySummoned, newcomer);
}

/** Who takes a strike meant for `target`: the first living ally that agrees to, or else the target. */
export function guardFor(target: Fighter, attacker: Fighter): Fighter {
  return target.side.hasReaction(Reaction.guards) ? askGuards(target, attacker) : target;
}

function askGuards(target: Fighter, attacker: Fighter): Fighter {
  const agrees = (ally: Fighter): boolean =>
    ally.breed.reactsTo(Reaction.guards) &&
    Boolean(ally.react(Reaction.guards, target.animal, attacker.animal)) &&
    !ally.isDead;
  const guard = target.side
    .livingFighters()
    .find((ally) => ally !== target && ally !== attacker && !ally.isDead && agrees(ally));
  if (guard) target.battle.events?.emit({ type: "guard", source: guard.instance, target: target.instance });
  return guard ?? target;
}
