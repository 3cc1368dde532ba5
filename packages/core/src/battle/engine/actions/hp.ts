// Losing and gaining HP. Each change is reported with who caused it.
import { Reaction } from "../../plugin-api/reactions.ts";
import type { Modifier } from "../../record/events.ts";
import { Action } from "../calls/action.ts";
import { reportDamage } from "./damage-report.ts";
import type { Fighter } from "../board/fighter.ts";
import { harmTo } from "./harm.ts";

/**
 * Most damage kills nobody and is heard of by nobody, so it does not matter who did it. This takes such damage off, and
 * returns whether it did. It saves 5% of a stock battle.
 */
export function loseHpUnnoticed(fighter: Fighter, damage: number): boolean {
  if (damage >= fighter.hp || fighter.hasStatuses || isWatched(fighter)) return false;
  fighter.hp -= damage;
  return true;
}

function isWatched({ battle, side }: Fighter): boolean {
  return battle.events !== undefined || battle.hasHooks || (battle.hasReactions && side.hasAnyReaction(TO_HURTS));
}

const TO_HURTS = (1 << Reaction.onHurt) | (1 << Reaction.onAllyHurt);

/** Takes HP off, and returns how much. `offered` is the damage before `modifiers`, the work of statuses. */
export function loseHp(fighter: Fighter, dealt: number, offered = dealt, modifiers?: readonly Modifier[]): number {
  const amount = Math.min(dealt, fighter.hp);
  fighter.hp -= amount;
  if (fighter.hp > 0 && !isWatched(fighter)) return amount;
  const harm = harmTo(fighter);
  if (amount > 0) fighter.lastHurtBy = harm.source;
  const { events } = fighter.battle;
  if (events) reportDamage(events, harm, { amount, offered, dealt, modifiers });
  return amount;
}

export function gainHp(fighter: Fighter, offered: number): void {
  const amount = Math.min(offered, fighter.maxHp - fighter.hp);
  if (fighter.isDead || amount === 0) return;
  const type = fighter.hp === 0 ? "revive" : "heal";
  fighter.hp += amount;
  const { events, chain } = fighter.battle;
  if (!events) return;
  // Its own `heal` only passes a heal on.
  const top = chain.at(chain.depth - 1);
  const { actor, cause } = top.actor === fighter && top.action === Action.Heal ? chain.at(chain.depth - 2) : top;
  events.emit({ type, source: actor?.instance ?? null, target: fighter.instance, cause, amount, hp: fighter.hp });
}
