// A blow on its way to the target's HP. Each `callX` runs the class's override of `x`, or `defaultX` if it has none.
// `defaultX` is also where an override's `super.x()` ends up.
import { isList } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import type { Animal } from "../plugin-api/animal.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import { Action } from "./chain.ts";
import { callTakeDamage } from "./damage.ts";
import type { Fighter } from "./fighter.ts";
import { loseHpUnnoticed } from "./hp.ts";
import { fighterOf } from "./link.ts";
import { guardFor } from "./reactions.ts";
import { modifyDamageDealt, StatusLog } from "./status-effects.ts";

export function callAttack(attacker: Fighter): void {
  const { attack } = attacker.actions;
  const { chain } = attacker;
  const mark = chain.enter(Action.Attack, attacker.instance);
  chain.leave(mark, attack === undefined ? defaultAttack(attacker) : attack.call(attacker.animal));
}

export function defaultAttack(attacker: Fighter): void {
  const { attackDamage, targets } = attacker.actions;
  const { animal } = attacker;
  const damage =
    attackDamage === undefined ? attacker.damage : attacker.checked("attackDamage", attackDamage.call(animal));
  if (targets !== undefined) return strikeEach(attacker, targets.call(animal), damage);
  const nearest = attacker.side.enemy.nearestFighter(attacker.position);
  if (nearest !== undefined) callStrike(attacker, nearest, damage);
}

function strikeEach(attacker: Fighter, targets: unknown, damage: number): void {
  if (!isList(targets))
    throw new WarError("invalid-argument", `${attacker.name}.targets must return a list, not ${show(targets)}.`);
  for (let index = 0; index < targets.length; index++) {
    const target = fighterOf(targets[index] as Animal);
    attacker.chain.step();
    if (!target.isDead) callStrike(attacker, target, damage);
  }
}

/** Guards and the attacker's statuses have their say first. The default strike is the target's defence. */
export function callStrike(attacker: Fighter, intended: Fighter, force: number): void {
  const guards = intended.side.audience(Reaction.guards);
  const target = guards ? guardFor(intended, attacker, guards) : intended;
  if (attacker.battle.events) strikeAndTell(attacker, target, force);
  else land(attacker, target, attacker.hasStatuses ? modifyDamageDealt(attacker, force) : force);
}

/** Every strike that is told has an outcome: its damage, or that it did none. */
function strikeAndTell(attacker: Fighter, target: Fighter, force: number): void {
  const { battle } = attacker;
  const deed = { source: attacker.instance, target: target.instance };
  const log = new StatusLog();
  const damage = modifyDamageDealt(attacker, force, log);
  battle.events?.emit({
    type: "strike",
    ...deed,
    damage,
    ...(log.modifiers.length > 0 && { modifiers: log.modifiers }),
  });
  log.close(attacker);
  const outer = target.strike;
  const strike = (target.strike = { by: attacker, damage });
  land(attacker, target, damage);
  if (target.strike === strike) battle.events?.emit({ type: "unharmed", ...deed });
  target.strike = outer;
}

function land(attacker: Fighter, target: Fighter, damage: number): void {
  const { strike } = attacker.actions;
  if (strike === undefined) return callDefend(target, attacker, damage);
  const { chain } = attacker;
  const mark = chain.enter(Action.Strike, attacker.instance);
  chain.leave(mark, strike.call(attacker.animal, target.animal, damage));
}

/** The default defence is to take the damage. */
export function callDefend(target: Fighter, attacker: Fighter, damage: number): void {
  if (target.isDead) return;
  const { defend, takeDamage } = target.actions;
  if (defend === undefined && takeDamage === undefined && loseHpUnnoticed(target, damage)) return;
  const { chain } = target;
  // A defence may be interrupted by another on the same animal.
  const { attackedBy, blow } = target;
  target.attackedBy = attacker.instance;
  target.blow = damage;
  const mark = chain.enter(Action.Defend, target.instance);
  chain.leave(
    mark,
    defend === undefined ? callTakeDamage(target, damage) : defend.call(target.animal, attacker.animal, damage),
  );
  target.attackedBy = attackedBy;
  target.blow = blow;
}
