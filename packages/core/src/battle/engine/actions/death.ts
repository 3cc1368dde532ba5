// Outside a step an animal dies as it falls. In a step it is dying until the step ends, and all the dying die together.
import { Reaction } from "../../plugin-api/reactions.ts";
import { refreshAuras } from "../board/auras.ts";
import type { Battle } from "../board/battle.ts";
import type { Fighter } from "../board/fighter.ts";
import { countPositions, lowestPosition } from "../board/positions.ts";
import { leaveLine } from "../board/ranks.ts";
import { react, reactAll } from "../timing/reactions.ts";
import type { Side } from "../board/side.ts";
import { endStatusesFrom, removeStatus } from "./status-list.ts";

export function fall(victim: Fighter): void {
  const { battle, side } = victim;
  side.markDying(victim);
  if (battle.due !== undefined) return;
  const behind = side.hasReaction(Reaction.onAllyAheadDeath) ? side.behind(victim) : undefined;
  markDead(victim);
  if (side.isLine) leaveLine(victim);
  if (battle.hasAuras) refreshAuras(battle);
  if (battle.hasReactions || battle.hasStatuses) reactToDeath(victim, behind);
}

function markDead(victim: Fighter): void {
  const { battle, side, lastHurtBy: killer } = victim;
  side.markDead(victim);
  battle.events?.emit({ type: "death", source: killer?.instance ?? null, target: victim.instance });
}

/** Each audience is listed beforehand, so that a newcomer never hears of what came before it. */
function reactToDeath(victim: Fighter, behind: Fighter | undefined): void {
  const { side, animal, statuses, lastHurtBy: killer } = victim;
  const allies = side.audience(Reaction.onAllyDeath);
  const enemies = side.enemy.audience(Reaction.onEnemyDeath);
  if (victim.isSource) endStatusesFrom(victim);
  react(victim, Reaction.onDeath, killer?.animal);
  // Only those it died with: onDeath may have revived it and given it more.
  if (victim.hasStatuses) for (const status of statuses) removeStatus(victim, status);
  if (killer?.side === side.enemy) react(killer, Reaction.onKill, animal);
  if (behind) react(behind, Reaction.onAllyAheadDeath, animal);
  reactAll(allies, Reaction.onAllyDeath, victim);
  reactAll(enemies, Reaction.onEnemyDeath, victim);
}

/** Ends a step. The reactions to the deaths come due from front to back. */
export function buryDying(battle: Battle): void {
  const { first, second } = battle;
  const dead = new Array<Fighter>(countPositions(first.dying) + countPositions(second.dying));
  for (let rest = first.dying | second.dying, count = 0; rest !== 0; rest &= rest - 1) {
    const ours = dyingAt(first, lowestPosition(rest));
    const theirs = dyingAt(second, lowestPosition(rest));
    // Each team hears of its own death first, so that neither seat's order differs from the other's.
    if (ours) tellAllies((dead[count++] = ours));
    if (theirs) tellAllies((dead[count++] = theirs));
    if (ours) tellEnemies(ours);
    if (theirs) tellEnemies(theirs);
  }
  for (let at = 0; at < dead.length; at++) markDead(dead[at] as Fighter);
  for (let at = 0; at < dead.length; at++) {
    const victim = dead[at] as Fighter;
    if (victim.isSource) endStatusesFrom(victim);
    if (victim.hasStatuses) for (const status of victim.statuses) removeStatus(victim, status);
    if (victim.side.isLine) leaveLine(victim);
  }
  battle.hasProgressed = true;
  if (battle.hasAuras) refreshAuras(battle);
}

function dyingAt({ fighters }: Side, position: number): Fighter | undefined {
  const fighter = fighters[position];
  return fighter?.isDying ? fighter : undefined;
}

function tellAllies(victim: Fighter): void {
  const { side, animal } = victim;
  react(victim, Reaction.onDeath, victim.lastHurtBy?.animal);
  const behind = side.hasReaction(Reaction.onAllyAheadDeath) ? side.behind(victim) : undefined;
  if (behind?.isDead === false) react(behind, Reaction.onAllyAheadDeath, animal);
  if (side.hasReaction(Reaction.onAllyDeath)) reactAll(side.livingFighters(), Reaction.onAllyDeath, victim);
}

function tellEnemies(victim: Fighter): void {
  const {
    side: { enemy },
    animal,
    lastHurtBy: killer,
  } = victim;
  if (killer?.side === enemy) react(killer, Reaction.onKill, animal);
  if (enemy.hasReaction(Reaction.onEnemyDeath)) reactAll(enemy.livingFighters(), Reaction.onEnemyDeath, victim);
}
