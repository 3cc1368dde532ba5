// Two attacks at once. Each class's attack() runs up to its call of super.attack(), the second inside the first. There
// both aim, all blows land, what they set off against the strikers follows, and only then does either attack() go on.
//
// For example, a Dog and a Shark are in front under `line`, which uses only `BattleControls`, as any game's turn does:
// 1. `own-turns.ts` runs the rule's generator to its next `yield`. `controls.ts` checks each thing that the rule asks for.
// 2. `battle.step` opens a list of due reactions. While it is open, `react` adds a `Due` to it, and `fall` in
//    `actions/death.ts` only marks an animal as dying.
// 3. Both attacks begin here. `seats.ts` picks the first by the teams' numbers, never by their seats.
// 4. The blows land as in `actions/attack.ts`. What is done to a team while its blows land, such as the Shark's revenge, waits
//    in `postpone.ts` until all have landed. Then both attacks go on, and the Shark takes its recoil.
// 5. The step ends. `buryDying` kills the dying together, `board/ranks.ts` closes the lines, and `board/auras.ts` works out
//    whom each aura now reaches.
// 6. `line` sorts the due reactions, and runs each as a step of its own.
import { Reaction } from "../../plugin-api/reactions.ts";
import { beginAttack, callAttack, callAttackDamage, callTargets, defaultTarget, land } from "../actions/attack.ts";
import { modifyDamageDealt, StatusLog } from "../actions/status-effects.ts";
import type { Fighter } from "../board/fighter.ts";
import { Action } from "../calls/action.ts";
import { fighterOf } from "../classes/link.ts";
import { guardFor, reactToAttack } from "./reactions.ts";
import { leader } from "./seats.ts";

interface Blow {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly damage: number;
  readonly log: StatusLog | undefined;
}

export function clash(a: Fighter, b: Fighter): void {
  const pair = !(couldTellOrder(a) || couldTellOrder(b)) || leader(a.battle) === a.side ? [a, b] : [b, a];
  a.aim = b;
  b.aim = a;
  const attackers = pair.filter(beginAttack);
  if (a.actions.attack || b.actions.attack) runUp([...attackers], []);
  else landBlows(attackers);
  a.aim = b.aim = undefined;
  if (attackers[0]) reactToAttack(attackers[0], attackers[1]);
}

/** Whether any code runs as it attacks or is struck. If none does, it cannot matter whose attack comes first. */
function couldTellOrder(fighter: Fighter): boolean {
  const { breed, kit, side, battle, hasStatuses, isDead } = fighter;
  const hasRunUp = !battle.raisesBeforeAttack && fighter.reactsTo(Reaction.onBeforeAttack);
  return (
    breed.hasActions ||
    kit.hooks !== undefined ||
    hasStatuses ||
    isDead ||
    hasRunUp ||
    side.hasReaction(Reaction.guards)
  );
}

/** Runs each attack that is waiting up to its blows. One that never calls `super.attack()` has none. */
function runUp(waiting: Fighter[], ready: Fighter[]): void {
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const attacker = next;
    attacker.joinClash = () => {
      attacker.joinClash = undefined;
      ready.push(attacker);
      runUp(waiting, ready);
    };
    callAttack(attacker);
    attacker.joinClash = undefined;
  }
  landBlows(ready.splice(0));
}

function landBlows(attackers: readonly Fighter[]): void {
  const blows: Blow[] = [];
  for (const attacker of attackers) aim(attacker, blows);
  const postponed: (() => void)[] = [];
  for (const { attacker, target, damage, log } of blows) {
    const { side, chain } = attacker;
    side.postponed = postponed;
    const mark = chain.enter(Action.Attack, attacker.instance);
    if (target.isDead) log?.close(attacker);
    else land(attacker, guardFor(target, attacker), damage, log);
    chain.leave(mark);
    side.postponed = undefined;
  }
  for (const effect of postponed) effect();
}

function aim(attacker: Fighter, blows: Blow[]): void {
  const { chain, battle, actions } = attacker;
  const mark = chain.enter(Action.Attack, attacker.instance);
  const modifiers = battle.events && [];
  const force = callAttackDamage(attacker, modifiers);
  const targets =
    actions.targets || attacker.kit.hooks ? callTargets(attacker).map(fighterOf) : [defaultTarget(attacker)];
  for (const target of targets) {
    if (target === undefined || target.isDead) continue;
    attacker.limits.step();
    const log = battle.events && new StatusLog();
    if (modifiers) log?.modifiers.push(...modifiers);
    blows.push({ attacker, target, damage: modifyDamageDealt(attacker, force, log), log });
  }
  chain.leave(mark);
}
