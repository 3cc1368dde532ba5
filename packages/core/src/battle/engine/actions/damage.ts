// Taking damage, healing and dying. As in attack.ts, `callX` runs the class's override of `x`, or else `defaultX`.
import { WarError } from "../../../errors.ts";
import { Reaction } from "../../plugin-api/reactions.ts";
import type { Modifier } from "../../record/events.ts";
import { Action } from "../calls/action.ts";
import { fall } from "./death.ts";
import type { Fighter } from "../board/fighter.ts";
import { harmTo } from "./harm.ts";
import { gainHp, loseHp, loseHpUnnoticed } from "./hp.ts";
import { react, tellAllies } from "../timing/reactions.ts";
import { pipe } from "./kit-changes.ts";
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
  const lost =
    fighter.hasStatuses || fighter.battle.hasHooks ? loseModifiedHp(fighter, amount) : loseHp(fighter, amount);
  if (lost > 0) beHurt(fighter, lost);
}

/** Takes all the HP that is left, past `takeDamage` and every status. */
export function destroy(fighter: Fighter): void {
  if (fighter.hp > 0) beHurt(fighter, loseHp(fighter, fighter.hp));
}

/** In a step even a fatal hurt is reacted to. If that is at once, the animal is already dying. */
function beHurt(fighter: Fighter, lost: number): void {
  const { battle, side, lastHurtBy } = fighter;
  const isFatal = fighter.hp === 0;
  if (isFatal && battle.due === undefined) return callDie(fighter);
  const fallsFirst = isFatal && battle.atOnce !== 0;
  if (fallsFirst) callDie(fighter);
  react(fighter, Reaction.onHurt, lost, lastHurtBy?.animal);
  if (side.hasReaction(Reaction.onAllyHurt)) tellAllies(fighter, Reaction.onAllyHurt, lost);
  if (isFatal && !fallsFirst) callDie(fighter);
}

/** Its traits and statuses have their say in the damage, and then the traits of the one that struck. */
function loseModifiedHp(fighter: Fighter, amount: number): number {
  const { struckBy: striker, battle } = fighter;
  fighter.struckBy = undefined;
  const log = battle.events && new StatusLog();
  const reduced = modifyDamageTaken(fighter, pipe(fighter, "takes", amount, log?.modifiers), log);
  const damage = pipe(fighter, "blocks", reduced, log?.modifiers);
  if (striker && damage > fighter.hp) striker.hasOverkilled = true;
  const wounds: Modifier[] = [];
  // What a wound adds beyond the HP makes no difference, and is not told.
  const dealt = striker ? Math.min(pipe(striker, "wounds", damage, wounds), Math.max(damage, fighter.hp)) : damage;
  if (wounds[0] && dealt !== damage) log?.modifiers.push({ ...wounds[0], change: dealt - damage });
  const lost = loseHp(fighter, dealt, amount, log?.modifiers);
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
