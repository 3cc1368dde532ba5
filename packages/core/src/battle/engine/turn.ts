import { isList } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import type { Rules } from "../plugin-api/rules.ts";
import { callAttack } from "./attack.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { lowestPosition } from "./positions.ts";
import { reactToAttack, reactToBattleStart, reactToTurn } from "./reactions.ts";
import type { Side } from "./side.ts";
import { playSpecialMoves } from "./special-moves.ts";
import { endSpentStatuses, mayAttack, tickStatuses } from "./status-time.ts";

/** The steps of a turn, in order. Returns whether it broke a stalemate: an HP changed, or a status counted down. */
export function playTurn(side: Side): boolean {
  const { battle } = side;
  battle.chain.allow();
  battle.hasProgressed = false;
  if (battle.hasReactions) openTurn(side);
  playAttacks(side);
  if (side.mayMove) playSpecialMoves(side);
  if (battle.hasReactions && !battle.isStopped) reactToTurn(side, Reaction.onTurnEnd);
  if (battle.hasStatuses) {
    tickStatuses(side);
    endSpentStatuses(battle);
  }
  return settleHp(side) + settleHp(side.enemy) > 0 || battle.hasProgressed;
}

function openTurn(side: Side): void {
  if (side.battle.turn === 1) reactToBattleStart(side);
  if (!side.battle.isStopped) reactToTurn(side, Reaction.onTurnStart);
}

/** The attackers are listed before the first attack, so each attacks once, whatever is swapped or summoned. */
function playAttacks(side: Side): void {
  const { battle, fighters, alive } = side;
  const rule = battle.ruleset.rules.attackers;
  if (!rule) {
    for (let rest = alive; rest !== 0; rest &= rest - 1) takeTurnToAttack(fighters[lowestPosition(rest)] as Fighter);
  } else if (!battle.isStopped) {
    for (const attacker of askForAttackers(side, rule)) takeTurnToAttack(attacker);
  }
}

function askForAttackers(team: Side, rule: NonNullable<Rules["attackers"]>): Fighter[] {
  const { chain, turn, fighters } = team.battle;
  const mark = chain.enterNamed(Action.Rule, undefined, "The attackers rule");
  const listed: unknown = rule({ team, enemies: team.enemy, turn });
  const refuse = (found: string): never => {
    throw new WarError("plugin-error", `It must return a list of this battle's animals, but returned ${found}.`);
  };
  chain.refusePromise(listed);
  if (!isList(listed)) return refuse(show(listed));
  const attackers = [...listed].map(
    (animal, index) =>
      fighters.find((fighter) => fighter !== undefined && fighter.animal === animal) ??
      refuse(`one whose item ${index} is ${show(animal)}`),
  );
  chain.leave(mark);
  return attackers;
}

function takeTurnToAttack(attacker: Fighter): void {
  const { battle, side } = attacker;
  if (attacker.isDead || battle.isStopped || (attacker.hasStatuses && !mayAttack(attacker))) return;
  attacker.lastAttack = battle.turn;
  battle.events?.emit({ type: "attack", source: attacker.instance });
  callAttack(attacker);
  if (side.hasReaction(Reaction.onAttackEnd) || side.enemy.hasReaction(Reaction.onAttackEnd)) reactToAttack(attacker);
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
