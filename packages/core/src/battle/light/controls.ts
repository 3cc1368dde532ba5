import type { Random } from "../../random.ts";
import { raisedBy } from "../engine/timing/controls.ts";
import { leader } from "../engine/timing/seats.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import type { BattleControls } from "../plugin-api/turns.ts";
import type { LightBattle, LightDue } from "./battle.ts";
import { giveUp } from "./give-up.ts";
import { mayAttack, tickStatuses } from "./statuses.ts";
import type { LightTeam } from "./team.ts";
import type { LightUnit } from "./unit.ts";

const TO_ATTACKS = (1 << Reaction.onAfterAttack) | (1 << Reaction.onAllyAheadAttack) | (1 << Reaction.onAttackEnd);

/** The light board as a turn rule sees it. The rule is the same one that the class engine plays. */
export class LightControls implements BattleControls<LightUnit> {
  readonly teams: readonly [LightTeam, LightTeam];
  private readonly battle: LightBattle;

  constructor(battle: LightBattle) {
    this.battle = battle;
    this.teams = [battle.first, battle.second];
  }

  get turn(): number {
    return this.battle.turn;
  }

  get random(): Random {
    return this.battle.dice.random;
  }

  get isOver(): boolean {
    return this.battle.first.alive === 0 || this.battle.second.alive === 0;
  }

  giveTurnTo(): void {}

  step(task: () => void): LightDue[] {
    const { battle } = this;
    const { first, second } = battle;
    battle.act(0);
    task();
    if ((first.dying | second.dying) !== 0) battle.buryDying();
    return battle.takeDue();
  }

  raise(name: string, units?: readonly LightUnit[]): void {
    const { battle } = this;
    const reaction = raisedBy(name);
    const bit = 1 << reaction;
    if (units === undefined) {
      if (battle.first.hears & bit) battle.first.tell(reaction);
      if (battle.second.hears & bit) battle.second.tell(reaction);
    } else for (const unit of units) if (unit.hears & bit && unit.isStanding) battle.queue(unit, reaction);
  }

  attack(): LightUnit[] {
    return giveUp();
  }

  clash(a: LightUnit, b: LightUnit): void {
    // Nothing here can tell whose attack comes first, but the coin for that counts among the battle's dice.
    if (a.statuses.length + b.statuses.length > 0) leader(this.battle);
    const aAttacks = begins(a);
    const bAttacks = begins(b);
    if (aAttacks) this.strike(a, b);
    if (bAttacks) this.strike(b, a);
    if (!((a.allies.hears | b.allies.hears) & TO_ATTACKS)) return;
    if (aAttacks) this.tellOfAttack(a);
    if (bAttacks) this.tellOfAttack(b);
    if (aAttacks) b.allies.tell(Reaction.onAttackEnd, a);
    if (bAttacks) a.allies.tell(Reaction.onAttackEnd, b);
  }

  strikeBack(): void {
    giveUp();
  }

  hasSpecialMove(): boolean {
    return false;
  }

  playSpecialMoves(): void {}

  tick(team?: LightTeam): void {
    if (!this.battle.hasStatuses) return;
    if (!team) leader(this.battle);
    for (const { fighters, length } of team ? [team] : this.teams)
      for (let position = 0; position < length; position++) tickStatuses(fighters[position] as LightUnit);
  }

  private strike(attacker: LightUnit, target: LightUnit): void {
    this.battle.actor = attacker;
    target.takeDamage(attacker.damage);
  }

  private tellOfAttack(attacker: LightUnit): void {
    const { allies, position } = attacker;
    if (attacker.hears & (1 << Reaction.onAfterAttack)) this.battle.queue(attacker, Reaction.onAfterAttack);
    const behind = allies.at(position + 1);
    if (behind && behind.hears & (1 << Reaction.onAllyAheadAttack))
      this.battle.queue(behind, Reaction.onAllyAheadAttack, attacker);
    allies.tell(Reaction.onAttackEnd, attacker);
  }
}

function begins(attacker: LightUnit): boolean {
  if (attacker.isDead || (attacker.statuses.length > 0 && !mayAttack(attacker))) return false;
  attacker.lastAttack = attacker.battle.turn;
  return true;
}
