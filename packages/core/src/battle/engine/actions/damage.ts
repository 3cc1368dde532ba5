// Taking damage, healing and dying. As in attack.ts, `callX` runs the class's override of `x`, or else `defaultX`.
import { WarError } from "../../../errors.ts";
import { Reaction } from "../../plugin-api/reactions.ts";
import { Action } from "../calls/action.ts";
import { fall } from "./death.ts";
import type { Fighter } from "../board/fighter.ts";
import { harmTo } from "./harm.ts";
import { gainHp, loseHp, loseHpUnnoticed } from "./hp.ts";
import { react } from "../timing/reactions.ts";
import { modifyDamageTaken, StatusLog } from "./status-effects.ts";

export function callTakeDamage(fighter: Fighter, amount: number): void {
  const { takeDamage } = fighter.actions;
  if (takeDamage === undefined) return defaultTakeDamage(fighter, amount);
  if (fighter.isDead) return;
  const { chain } = fighter;
  const harm = harmTo(fighter);
  harm.arrived ??= amount;
  const mark = chain.enterWith(Action.TakeDamage, fighter.instance, harm);
  chain.leave(mark, takeDamage.call(fighter.animal, amount));
}

export function defaultTakeDamage(fighter: Fighter, amount: number): void {
  // 0 HP covers the dead, and an animal whose die() is still running.
  if (fighter.hp === 0 || loseHpUnnoticed(fighter, amount)) return;
  const lost = fighter.hasStatuses ? loseHpThroughStatuses(fighter, amount) : loseHp(fighter, amount);
  if (lost > 0) beHurt(fighter, lost);
}

/** Takes all the HP that is left, past `takeDamage` and every status. */
export function destroy(fighter: Fighter): void {
  if (fighter.hp > 0) beHurt(fighter, loseHp(fighter, fighter.hp));
}

/** In a step even a fatal hurt is reacted to, since the reaction is due before the death. */
function beHurt(fighter: Fighter, lost: number): void {
  const isFatal = fighter.hp === 0;
  if (!isFatal || fighter.battle.due !== undefined) react(fighter, Reaction.onHurt, lost, fighter.lastHurtBy?.animal);
  if (isFatal) callDie(fighter);
}

function loseHpThroughStatuses(fighter: Fighter, amount: number): number {
  const log = fighter.battle.events && new StatusLog();
  const lost = loseHp(fighter, modifyDamageTaken(fighter, amount, log), amount, log?.modifiers);
  log?.close(fighter);
  return lost;
}

/** The default is {@link gainHp}. */
export function callHeal(fighter: Fighter, amount: number): void {
  const { heal } = fighter.actions;
  if (heal === undefined) return gainHp(fighter, amount);
  if (fighter.isDead) return;
  const { chain } = fighter;
  const mark = chain.enter(Action.Heal, fighter.instance);
  chain.leave(mark, heal.call(fighter.animal, amount));
}

/** Takes any HP that is left, so that an override always runs at 0 HP. */
export function callDie(fighter: Fighter): void {
  const { die } = fighter.actions;
  if (die === undefined) return defaultDie(fighter);
  if (fighter.hp > 0) loseHp(fighter, fighter.hp);
  const { chain } = fighter;
  const mark = chain.enter(Action.Die, fighter.instance);
  const returned = die.call(fighter.animal);
  if (!fighter.isDead && fighter.hp === 0 && !(returned instanceof Promise)) {
    throw new WarError("plugin-error", `${fighter.name}.die left it alive with 0 HP. Call super.die(), or heal it.`);
  }
  chain.leave(mark, returned);
}

export function defaultDie(fighter: Fighter): void {
  if (fighter.isDead) return;
  if (fighter.hp > 0) loseHp(fighter, fighter.hp);
  fall(fighter);
}
