import { isList, whole } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import type { Random } from "../../../random.ts";
import { show } from "../../../text.ts";
import type { Animal } from "../../plugin-api/animal.ts";
import { Reaction, REACTION_NAMES, victimOf } from "../../plugin-api/reactions.ts";
import type { Team } from "../../plugin-api/team.ts";
import type { BattleControls, DueReaction, LineWatcher } from "../../plugin-api/turns.ts";
import { beginAttack, callAttack, strikeUnguarded } from "../actions/attack.ts";
import type { Battle } from "../board/battle.ts";
import { refusePromise } from "../calls/names.ts";
import { clash } from "./clash.ts";
import { buryDying } from "../actions/death.ts";
import type { Due } from "./due.ts";
import type { Fighter } from "../board/fighter.ts";
import { fighterOf } from "../classes/link.ts";
import { react, reactAll, reactToAttack } from "./reactions.ts";
import { leader } from "./seats.ts";
import { Side } from "../board/side.ts";
import { hasSpecialMove, playSpecialMoves } from "../actions/special-moves.ts";
import { tickStatuses } from "../actions/status-time.ts";

const RAISED = ["onBattleStart", "onTurnStart", "onTurnEnd", "onBeforeAttack"];

/** A switch is faster here than a look-up, and this runs three times in a turn of a line. */
export function raisedBy(name: string): Reaction {
  switch (name) {
    case "onBattleStart":
      return Reaction.onBattleStart;
    case "onTurnStart":
      return Reaction.onTurnStart;
    case "onTurnEnd":
      return Reaction.onTurnEnd;
    case "onBeforeAttack":
      return Reaction.onBeforeAttack;
    default:
      throw misuse(`raise takes ${RAISED.join(", ")}, not ${show(name)}.`);
  }
}

/** One bit for each of these reactions. Those to a death wait for the dying to leave, so they cannot be among them. */
export function bitsFor(names: readonly string[]): number {
  const allowed = REACTION_NAMES.filter((name) => name !== "guards" && !victimOf(Reaction[name], true, true));
  if (!isList(names) || !names.every((name) => allowed.some((each) => each === name)))
    throw misuse(`runAtOnce takes a list of these: ${allowed.join(", ")}.`);
  return names.reduce((bits, name) => bits | (1 << REACTION_NAMES.findIndex((each) => each === name)), 0);
}

/** The engine as a turn rule sees it. It checks what the rule asks for, and passes it on. */
export class Controls implements BattleControls {
  readonly teams: readonly [Side, Side];
  readonly #battle: Battle;

  constructor(battle: Battle) {
    this.#battle = battle;
    this.teams = [battle.first, battle.second];
  }

  get turn(): number {
    return this.#battle.turn;
  }

  get random(): Random {
    return this.#battle.dice.random;
  }

  get isOver(): boolean {
    return this.#battle.first.isWipedOut || this.#battle.second.isWipedOut;
  }

  runAtOnce(reactions: readonly string[]): void {
    this.#battle.atOnce = bitsFor(reactions);
  }

  watchLines(watcher: LineWatcher): void {
    this.#battle.watcher = watcher;
  }

  callDraw(): void {
    this.#battle.isDrawn = true;
  }

  giveTurnTo(team: Team): void {
    const battle = this.#battle;
    if (battle.isTurnOpen || battle.limits.hasStepped)
      throw misuse("giveTurnTo must come first in a turn, and only once.");
    battle.openTurn(this.#side(team).number);
  }

  step(task: () => void): DueReaction[] {
    const battle = this.#battle;
    battle.openTurn(null);
    if (typeof task !== "function") throw misuse(`A step takes a function, such as due.run, not ${show(task)}.`);
    if (battle.due !== undefined)
      throw misuse("A step was begun inside another. Let the first return, and then run what is due.");
    battle.steps++;
    const due: Due[] = (battle.due = []);
    const returned: unknown = (task as () => unknown)();
    if (typeof returned === "object") refuseUnfinished(battle, returned);
    if ((battle.first.dying | battle.second.dying) !== 0) buryDying(battle);
    // A step that ran a reaction has been counted as that, so that a chain of them is blamed on its animals.
    if (battle.lastRun === undefined) battle.limits.step();
    battle.due = battle.lastRun = undefined;
    return due;
  }

  raise(name: string, animals?: readonly Animal[] | Team): void {
    const battle = this.#act();
    const reaction = raisedBy(name);
    if (reaction === Reaction.onBeforeAttack) battle.raisesBeforeAttack = true;
    if (animals === undefined) {
      const enemies = battle.second.audience(reaction);
      reactAll(battle.first.audience(reaction), reaction);
      return reactAll(enemies, reaction);
    }
    if (animals instanceof Side) return reactAll(this.#side(animals).audience(reaction), reaction);
    if (!isList(animals)) throw misuse(`raise takes a team or a list of animals, not ${show(animals)}.`);
    for (const animal of animals) {
      const fighter = this.#fighter(animal);
      if (fighter.isStanding) react(fighter, reaction);
    }
  }

  attack(animal: Animal, target?: Animal, afterBlows?: (struck: readonly Animal[]) => void): Animal[] {
    this.#act();
    const attacker = this.#fighter(animal);
    const struck: Animal[] = [];
    attacker.aim = target && this.#fighter(target);
    const attacks = beginAttack(attacker);
    attacker.struck = struck;
    if (attacks) callAttack(attacker);
    attacker.aim = attacker.struck = undefined;
    if (!attacks) return struck;
    afterBlows?.(struck);
    reactToAttack(attacker);
    return struck;
  }

  clash(a: Animal, b: Animal): void {
    const battle = this.#act();
    const first = this.#fighter(a);
    const second = this.#fighter(b);
    if (battle.due === undefined) throw misuse("A clash must be inside a step, so that its deaths can wait.");
    if (first.side === second.side) throw misuse("A clash takes one animal of each team.");
    clash(first, second);
  }

  strikeBack(animal: Animal, attacker: Animal, damage?: number): void {
    this.#act();
    const [defender, target] = [this.#fighter(animal), this.#fighter(attacker)];
    if (defender.isStanding && !target.isDead)
      strikeUnguarded(defender, target, whole("invalid-amount", "The damage in strikeBack", damage ?? animal.damage));
  }

  hasSpecialMove(team: Team): boolean {
    return hasSpecialMove(this.#side(team));
  }

  playSpecialMoves(team: Team): void {
    this.#act();
    playSpecialMoves(this.#side(team));
  }

  tick(team?: Team): void {
    const battle = this.#act();
    if (team !== undefined) return tickStatuses(this.#side(team));
    if (!battle.hasStatuses) return;
    const side = leader(battle);
    tickStatuses(side, side.enemy);
  }

  /** Opens the turn, and counts a step, so that a rule which never yields is stopped. */
  #act(): Battle {
    const battle = this.#battle;
    battle.openTurn(null);
    battle.limits.step();
    return battle;
  }

  #fighter(animal: Animal): Fighter {
    const fighter = fighterOf(animal);
    if (fighter.battle !== this.#battle) throw misuse(`This ${fighter.name} is of another battle.`);
    return fighter;
  }

  #side(team: Team): Side {
    const { first, second } = this.#battle;
    if (team === first || team === second) return team as Side;
    throw misuse(`Expected one of battle.teams, but got ${show(team)}.`);
  }
}

function refuseUnfinished({ chain }: Battle, returned: unknown): void {
  refusePromise(chain, returned);
  if (Object.prototype.toString.call(returned) === "[object Generator]")
    throw misuse("A step cannot yield. End the turn after it.");
}

/** The message is put after the words "The turns rule failed on turn 3". */
export function misuse(message: string): WarError {
  return new WarError("plugin-error", message);
}
