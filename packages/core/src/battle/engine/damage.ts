// Taking damage, healing and dying. As in attack.ts, `callX` runs the class's override of `x`, or else `defaultX`.
import { WarError } from "../../errors.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { gainHp, loseHp, loseHpUnnoticed } from "./hp.ts";
import { react, reactToDeath } from "./reactions.ts";
import { modifyDamageTaken, StatusLog } from "./status-effects.ts";

export function callTakeDamage(fighter: Fighter, amount: number): void {
  const { takeDamage } = fighter.actions;
  if (takeDamage === undefined) return defaultTakeDamage(fighter, amount);
  if (fighter.isDead) return;
  const { chain } = fighter;
  const mark = chain.enter(Action.TakeDamage, fighter.instance);
  fighter.incoming = amount;
  chain.leave(mark, takeDamage.call(fighter.animal, amount));
  fighter.incoming = undefined;
}

export function defaultTakeDamage(fighter: Fighter, amount: number): void {
  // 0 HP covers the dead, and an animal whose die() is still running.
  if (fighter.hp === 0 || loseHpUnnoticed(fighter, amount)) return;
  const lost = fighter.hasStatuses ? loseHpThroughStatuses(fighter, amount) : loseHp(fighter, amount);
  if (lost === 0) return;
  if (fighter.hp === 0) callDie(fighter);
  else react(fighter, Reaction.onHurt, lost, fighter.lastHurtBy?.animal);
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
  fighter.side.markDead(fighter);
  const { battle, lastHurtBy: killer } = fighter;
  battle.events?.emit({ type: "death", source: killer?.instance ?? null, target: fighter.instance });
  if (battle.hasReactions || battle.hasStatuses) reactToDeath(fighter, killer);
}
