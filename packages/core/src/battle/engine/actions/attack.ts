// A blow on its way to the target's HP. Each `callX` runs the class's override of `x`, or `defaultX` if it has none.
// `defaultX` is also where an override's `super.x()` ends up. A default of one step has no function of its own: the default
// strike is `callDefend`, and the default defence is `callTakeDamage`.
//
// For example, a Dog bites a Hawk, which is `Armored` and `Vengeful`:
// 1. `timing/turn.ts` calls `callAttack`. The Dog has no override, so `defaultAttack` finds the nearest enemy.
// 2. `callStrike` asks the Hawk's allies whether they guard it, lets the Dog's statuses change the damage, and emits `strike`.
// 3. `callDefend` finds an override in the Hawk's `Breed`. It notes the call on the `Chain`, the stack of calls in progress
//    that gives each event its source, and runs the override.
// 4. `Vengeful` calls `super.defend`. So does `Armored`, with less damage, which reaches `Animal.defend`.
// 5. That calls `callTakeDamage` in `damage.ts`. The Hawk's statuses may change the damage, `hp.ts` takes the HP off, and
//    `damage-report.ts` emits `damage`. Its source and cause came along in a `Harm`.
// 6. At 0 HP `callDie` would follow, and then the reactions in `death.ts`. The Hawk lives, so it gets `onHurt`.
// 7. Back in `Vengeful`, the Hawk calls `attacker.takeDamage(1)`. A plugin's call of an action reaches the engine first,
//    through the subclass that `classes/intercept.ts` puts on every class, and goes on from step 5. That is why guards, events
//    and limits hold even when an override never calls `super`.
import { isList } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Animal } from "../../plugin-api/animal.ts";
import { Reaction } from "../../plugin-api/reactions.ts";
import type { Modifier } from "../../record/events.ts";
import { Action } from "../calls/action.ts";
import { callTakeDamage } from "./damage.ts";
import type { Fighter } from "../board/fighter.ts";
import { Harm, type ToldStrike } from "./harm.ts";
import { pipe } from "./kit-changes.ts";
import { loseHpUnnoticed } from "./hp.ts";
import { fighterOf } from "../classes/link.ts";
import { guardFor } from "../timing/reactions.ts";
import { modifyDamageDealt, StatusLog } from "./status-effects.ts";
import { mayAttack } from "./status-time.ts";

/** Its moment to attack has come. Returns whether it does. */
export function beginAttack(attacker: Fighter): boolean {
  const { battle } = attacker;
  if (attacker.isDead || battle.isStopped || (attacker.hasStatuses && !mayAttack(attacker))) return false;
  if (attacker.side.hasReaction(Reaction.onBeforeAttack) && !survivesItsRunUp(attacker)) return false;
  attacker.lastAttack = battle.turn;
  attacker.hasOverkilled = false;
  battle.events?.emit({ type: "attack", source: attacker.instance });
  return true;
}

function survivesItsRunUp(attacker: Fighter): boolean {
  const { battle } = attacker;
  if (!battle.raisesBeforeAttack && attacker.reactsTo(Reaction.onBeforeAttack)) attacker.react(Reaction.onBeforeAttack);
  return !attacker.isDead && !battle.isStopped;
}

export function callAttack(attacker: Fighter): void {
  const { attack } = attacker.actions;
  const { chain } = attacker;
  const mark = chain.enter(Action.Attack, attacker.instance);
  chain.leave(mark, attack === undefined ? defaultAttack(attacker) : attack.call(attacker.animal));
}

export function defaultAttack(attacker: Fighter): void {
  if (attacker.joinClash !== undefined) return attacker.joinClash();
  if (attacker.actions.targets !== undefined || attacker.kit.hooks) return strikeEach(attacker);
  const damage = callAttackDamage(attacker);
  const target = defaultTarget(attacker);
  if (target !== undefined) callStrike(attacker, target, damage);
}

/** @param modifiers - Gets what its traits did to the damage. */
export function callAttackDamage(attacker: Fighter, modifiers?: Modifier[]): number {
  const { attackDamage } = attacker.actions;
  const damage =
    attackDamage === undefined ? attacker.damage : attacker.checked("attackDamage", attackDamage.call(attacker.animal));
  return attacker.kit.hooks ? pipe(attacker, "deals", damage, modifiers) : damage;
}

/** The one that a turn rule has fixed, while it lives, and else the Position Rule's. */
export function defaultTarget({ aim, side, position }: Fighter): Fighter | undefined {
  return aim === undefined || aim.isDead ? side.enemy.nearestFighter(position) : aim;
}

export function callTargets({ actions, animal, name }: Fighter): readonly Animal[] {
  const targets = actions.targets === undefined ? animal.targets() : actions.targets.call(animal);
  if (isList(targets)) return targets as readonly Animal[];
  throw new WarError("invalid-argument", `${name}.targets must return a list, not ${show(targets)}.`);
}

function strikeEach(attacker: Fighter): void {
  const modifiers = attacker.battle.events && [];
  const damage = callAttackDamage(attacker, modifiers);
  const targets = callTargets(attacker);
  for (let index = 0; index < targets.length; index++) {
    const target = fighterOf(targets[index] as Animal);
    attacker.limits.step();
    if (!target.isDead) callStrike(attacker, target, damage, modifiers);
  }
}

/** Guards and the attacker's statuses have their say first. The default strike is the target's defence. */
export function callStrike(attacker: Fighter, intended: Fighter, force: number, modifiers?: readonly Modifier[]): void {
  const target = guardFor(intended, attacker);
  // The short way saves 3% of a stock battle.
  if (attacker.battle.events || attacker.battle.hasHooks || attacker.hasStatuses || attacker.struck)
    strikeUnguarded(attacker, target, force, modifiers);
  else passToStrike(attacker, target, force, undefined);
}

export function strikeUnguarded(
  attacker: Fighter,
  target: Fighter,
  force: number,
  modifiers?: readonly Modifier[],
): void {
  const log = attacker.battle.events && new StatusLog();
  if (modifiers) log?.modifiers.push(...modifiers);
  land(attacker, target, attacker.hasStatuses ? modifyDamageDealt(attacker, force, log) : force, log);
}

/** @param log - What the attacker's traits and statuses did to the damage, if anyone listens. */
export function land(attacker: Fighter, target: Fighter, damage: number, log: StatusLog | undefined): void {
  attacker.struck?.push(target.animal);
  if (attacker.battle.hasHooks) target.struckBy = attacker;
  if (log === undefined) passToStrike(attacker, target, damage, undefined);
  else tellAndStrike(attacker, target, damage, log);
  target.struckBy = undefined;
}

/** Every strike that is told has an outcome: its damage, or that it did none. */
function tellAndStrike(attacker: Fighter, target: Fighter, damage: number, log: StatusLog): void {
  const { battle } = attacker;
  const deed = { source: attacker.instance, target: target.instance };
  const { modifiers } = log;
  battle.events?.emit({ type: "strike", ...deed, damage, ...(modifiers.length > 0 && { modifiers }) });
  log.close(attacker);
  const strike = { damage, hasOutcome: false };
  passToStrike(attacker, target, damage, strike);
  if (!strike.hasOutcome) battle.events?.emit({ type: "unharmed", ...deed });
}

function passToStrike(attacker: Fighter, target: Fighter, damage: number, told: ToldStrike | undefined): void {
  const { strike } = attacker.actions;
  if (strike === undefined) return callDefend(target, attacker, damage, told);
  const { chain } = attacker;
  const mark = chain.enterWith(Action.Strike, attacker.instance, told && new Harm(target, attacker, "attack", told));
  chain.leave(mark, strike.call(attacker.animal, target.animal, damage));
}

/** A plugin's call of `defend`, which may be passing on a strike. */
export function defendAgainst(target: Fighter, attacker: Fighter, damage: number): void {
  const { harm } = target.chain;
  callDefend(target, attacker, damage, harm?.target === target && harm.source === attacker ? harm.strike : undefined);
}

/** The default defence is to take the damage. */
function callDefend(target: Fighter, attacker: Fighter, damage: number, told: ToldStrike | undefined): void {
  if (target.isDead) return;
  const { defend, takeDamage } = target.actions;
  if (defend === undefined && takeDamage === undefined && loseHpUnnoticed(target, damage)) return;
  const { chain } = target;
  const harm = new Harm(target, attacker, "attack", told);
  harm.isDefended = true;
  harm.arrived = damage;
  const mark = chain.enterWith(Action.Defend, target.instance, harm);
  chain.leave(
    mark,
    defend === undefined ? callTakeDamage(target, damage) : defend.call(target.animal, attacker.animal, damage),
  );
}
