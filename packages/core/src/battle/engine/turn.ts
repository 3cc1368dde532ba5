import { Reaction } from "../plugin-api/reactions.ts";
import { callAttack } from "./attack.ts";
import type { Fighter } from "./fighter.ts";
import { reactToBattleStart, reactToTurn } from "./reactions.ts";
import type { Side } from "./side.ts";
import { playSpecialMoves } from "./special-moves.ts";
import { tickStatuses } from "./status-effects.ts";

/** The steps of a turn, in order. Returns whether it broke a stalemate: an HP changed, or a status counted down. */
export function playTurn(side: Side, turn: number): boolean {
  const { battle } = side;
  battle.chain.allow();
  if (turn === 1) reactToBattleStart(side);
  reactToTurn(side, Reaction.onTurnStart);
  const attackers = side.livingFighters();
  for (let index = 0; index < attackers.length; index++) takeTurnToAttack(attackers[index] as Fighter);
  playSpecialMoves(side, battle.ruleset.moves);
  reactToTurn(side, Reaction.onTurnEnd);
  const countedDown = battle.hasStatuses && tickStatuses(side);
  return settleHp(side) + settleHp(side.enemy) > 0 || countedDown;
}

function takeTurnToAttack(attacker: Fighter): void {
  if (attacker.isDead) return;
  const { battle, instance, restraint } = attacker;
  if (restraint) return battle.events?.emit({ type: "held", target: instance, status: restraint.name });
  battle.events?.emit({ type: "attack", source: instance });
  callAttack(attacker);
}

/** How far the HPs are from where the turn found them. Notes them for the next turn. */
function settleHp({ fighters }: Side): number {
  let changed = 0;
  for (let position = 0; position < fighters.length; position++) {
    const fighter = fighters[position];
    if (fighter === undefined) continue;
    changed += Math.abs(fighter.hp - fighter.hpBeforeTurn);
    fighter.hpBeforeTurn = fighter.hp;
  }
  return changed;
}
