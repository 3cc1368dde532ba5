// Two attacks at once. Each class's attack() runs up to its call of super.attack(), the second inside the first. There
// both aim, all blows land, what they set off against the strikers follows, and only then does either attack() go on.
import { Reaction } from "../../plugin-api/reactions.ts";
import { beginAttack, callAttack, callAttackDamage, callTargets, land } from "../actions/attack.ts";
import { Action } from "../calls/chain.ts";
import type { Fighter } from "../board/fighter.ts";
import { fighterOf } from "../classes/link.ts";
import { guardFor, reactToAttack } from "./reactions.ts";
import { leader } from "./seats.ts";
import { modifyDamageDealt, StatusLog } from "../actions/status-effects.ts";

interface Blow {
  readonly target: Fighter;
  readonly damage: number;
  readonly log: StatusLog | undefined;
}

export function clash(a: Fighter, b: Fighter): void {
  if (isPlain(a) && isPlain(b)) tradeBlows(a, b);
  else clashWithCode(a, b);
}

/** Whether no plugin's code can run as it attacks or is struck. */
function isPlain({ breed, side, battle, hasStatuses, isDead }: Fighter): boolean {
  const hasRunUp = !battle.raisesBeforeAttack && breed.reactsTo(Reaction.onBeforeAttack);
  return !(breed.hasActions || hasStatuses || isDead || hasRunUp || side.hasReaction(Reaction.guards));
}

/** What the general case comes to for two plain animals. Most cards of a real game are plain. */
function tradeBlows(a: Fighter, b: Fighter): void {
  beginAttack(a);
  beginAttack(b);
  land(a, b, a.damage, a.battle.events && new StatusLog());
  land(b, a, b.damage, a.battle.events && new StatusLog());
  reactToAttack(a, b);
}

function clashWithCode(a: Fighter, b: Fighter): void {
  const pair = leader(a.battle) === a.side ? [a, b] : [b, a];
  [a.aim, b.aim] = [b, a];
  const attackers = pair.filter(beginAttack);
  const waiting = [...attackers];
  const ready: Fighter[] = [];
  const goOn = (): void => {
    for (let next = waiting.shift(); next; next = waiting.shift()) runUpToBlows(next);
    landBlows(ready.splice(0));
  };
  const runUpToBlows = (attacker: Fighter): void => {
    attacker.joinClash = () => {
      attacker.joinClash = undefined;
      ready.push(attacker);
      goOn();
    };
    callAttack(attacker);
    attacker.joinClash = undefined;
  };
  goOn();
  a.aim = b.aim = undefined;
  if (attackers[0]) reactToAttack(attackers[0], attackers[1]);
}

function landBlows(attackers: readonly Fighter[]): void {
  const volleys = attackers.map((attacker) => ({ attacker, blows: inNameOf(attacker, () => aim(attacker)) }));
  const postponed: (() => void)[] = [];
  for (const { attacker, blows } of volleys) {
    attacker.side.postponed = postponed;
    inNameOf(attacker, () => {
      for (const { target, damage, log } of blows) {
        if (target.isDead) log?.close(attacker);
        else land(attacker, guardFor(target, attacker), damage, log);
      }
    });
    attacker.side.postponed = undefined;
  }
  for (const effect of postponed) effect();
}

function aim(attacker: Fighter): Blow[] {
  const force = callAttackDamage(attacker);
  const targets = callTargets(attacker).map(fighterOf);
  return targets
    .filter(({ isDead }) => !isDead)
    .map((target) => {
      attacker.chain.step();
      const log = attacker.battle.events && new StatusLog();
      return { target, damage: modifyDamageDealt(attacker, force, log), log };
    });
}

function inNameOf<Result>({ chain, instance }: Fighter, task: () => Result): Result {
  const mark = chain.enter(Action.Attack, instance);
  const result = task();
  chain.leave(mark);
  return result;
}
