// Who reacts to what, and in which order. Each audience is listed beforehand, so a newcomer never hears of what came
// before it, and whoever dies while waiting is passed over.
import { Reaction, type ArgumentsOf } from "../plugin-api/reactions.ts";
import type { Fighter } from "./fighter.ts";
import type { Side } from "./side.ts";
import { endStatusesFrom, removeStatus } from "./status-list.ts";

/** Calls one animal's override of a reaction, if it has one, and returns what that returned. */
export function react<R extends Reaction>(fighter: Fighter, reaction: R, ...args: ArgumentsOf<R>): unknown {
  const method = fighter.breed.reactions[reaction];
  if (method === undefined || (fighter.isDead && reaction !== Reaction.onDeath)) return undefined;
  const { chain } = fighter.battle;
  const mark = chain.enterReaction(reaction, fighter);
  const returned = method.call(fighter.animal, ...args);
  chain.leave(mark, returned);
  return returned;
}

export function reactToBattleStart(first: Side): void {
  const allies = first.audience(Reaction.onBattleStart);
  const enemies = first.enemy.audience(Reaction.onBattleStart);
  if (allies) for (const fighter of allies) react(fighter, Reaction.onBattleStart);
  if (enemies) for (const fighter of enemies) react(fighter, Reaction.onBattleStart);
}

export function reactToTurn(side: Side, reaction: Reaction.onTurnStart | Reaction.onTurnEnd): void {
  const allies = side.audience(reaction);
  if (allies) for (const fighter of allies) react(fighter, reaction);
}

export function reactToAttack(attacker: Fighter): void {
  const { side, animal } = attacker;
  for (const fighter of [...side.livingFighters(), ...side.enemy.livingFighters()])
    if (fighter !== attacker) react(fighter, Reaction.onAttackEnd, animal);
}

export function reactToDeath(victim: Fighter, killer: Fighter | undefined): void {
  const { side, animal, statuses } = victim;
  const allies = side.audience(Reaction.onAllyDeath);
  const enemies = side.enemy.audience(Reaction.onEnemyDeath);
  if (victim.isSource) endStatusesFrom(victim);
  react(victim, Reaction.onDeath, killer?.animal);
  // Only those it died with: onDeath may have revived it and given it more.
  if (victim.hasStatuses) for (const status of statuses) removeStatus(victim, status);
  if (killer?.side === side.enemy) react(killer, Reaction.onKill, animal);
  if (allies) for (const ally of allies) react(ally, Reaction.onAllyDeath, animal);
  if (enemies) for (const enemy of enemies) react(enemy, Reaction.onEnemyDeath, animal);
}

export function reactToSummon(newcomer: Fighter): void {
  const allies = newcomer.side.audience(Reaction.onAllySummoned);
  react(newcomer, Reaction.onSummoned);
  if (allies) for (const ally of allies) if (ally !== newcomer) react(ally, Reaction.onAllySummoned, newcomer.animal);
}

/** Who takes a strike meant for `target`: the first of `guards` that agrees to, or else the target. */
export function guardFor(target: Fighter, attacker: Fighter, guards: readonly Fighter[]): Fighter {
  for (const ally of guards) {
    if (ally === target || ally === attacker) continue;
    if (react(ally, Reaction.guards, target.animal, attacker.animal) && !ally.isDead) {
      target.battle.events?.emit({ type: "guard", source: ally.instance, target: target.instance });
      return ally;
    }
  }
  return target;
}
