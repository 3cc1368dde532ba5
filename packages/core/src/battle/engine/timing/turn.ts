// Animal War's turn, which a game has unless its rules bring their own.
import { isList } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import { Reaction } from "../../plugin-api/reactions.ts";
import type { Rules } from "../../plugin-api/rules.ts";
import { beginAttack, callAttack } from "../actions/attack.ts";
import type { Battle } from "../board/battle.ts";
import { Action } from "../calls/action.ts";
import { refusePromise } from "../calls/names.ts";
import type { Fighter } from "../board/fighter.ts";
import { lowestPosition } from "../board/positions.ts";
import { reactAll, reactToAttack, reactToBattleStart } from "./reactions.ts";
import type { Side } from "../board/side.ts";
import { playSpecialMoves } from "../actions/special-moves.ts";
import { tickStatuses } from "../actions/status-time.ts";

export function playTurn(battle: Battle): void {
  const side = battle.turn % 2 === 1 ? battle.first : battle.second;
  battle.openTurn(side.number);
  if (battle.hasReactions) {
    if (battle.turn === 1) reactToBattleStart(side);
    reactToTurn(side, Reaction.onTurnStart);
  }
  playAttacks(side);
  if (side.mayMove) playSpecialMoves(side);
  if (battle.hasReactions) reactToTurn(side, Reaction.onTurnEnd);
  if (battle.hasStatuses) tickStatuses(side);
}

function reactToTurn(side: Side, reaction: Reaction): void {
  if (!side.battle.isStopped) reactAll(side.audience(reaction), reaction);
}

/** The attackers are listed before the first attack, so each attacks once, whatever is swapped or summoned. */
function playAttacks(side: Side): void {
  const { battle, alive } = side;
  const fighters = side.isLine ? side.fighters.slice() : side.fighters;
  const rule = battle.ruleset.rules.attackers;
  if (!rule) {
    for (let rest = alive; rest !== 0; rest &= rest - 1) takeTurnToAttack(fighters[lowestPosition(rest)] as Fighter);
  } else if (!battle.isStopped) {
    for (const attacker of askForAttackers(side, rule)) takeTurnToAttack(attacker);
  }
}

function askForAttackers(team: Side, rule: NonNullable<Rules["attackers"]>): Fighter[] {
  const { chain, turn, fighters, dice } = team.battle;
  const mark = chain.enterNamed(Action.Rule, undefined, "The attackers rule");
  const listed: unknown = rule({
    team,
    enemies: team.enemy,
    turn,
    // A getter, so that a rule which never asks leaves the battle without dice.
    get random() {
      return dice.random;
    },
  });
  const refuse = (found: string): never => {
    throw new WarError("plugin-error", `It must return a list of this battle's animals, but returned ${found}.`);
  };
  refusePromise(chain, listed);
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
  if (!beginAttack(attacker)) return;
  callAttack(attacker);
  if (attacker.battle.hasReactions) reactToAttack(attacker);
}
