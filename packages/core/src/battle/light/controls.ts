import type { Random } from "../../random.ts";
import { bitsFor, raisedBy } from "../engine/timing/controls.ts";
import { TO_ATTACKS } from "../engine/timing/reactions.ts";
import { leader } from "../engine/timing/seats.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import type { BattleControls, LineWatcher } from "../plugin-api/turns.ts";
import type { LightBattle, LightDue } from "./battle.ts";
import { giveUp } from "./give-up.ts";
import { mayAttack, tickStatuses } from "./statuses.ts";
import { LightTeam } from "./team.ts";
import type { LightUnit } from "./unit.ts";

/** The light board as a turn rule sees it. The rule is the same one that the class engine plays. */
export class LightControls implements BattleControls<LightUnit> {
  readonly teams: readonly [LightTeam, LightTeam];
  private readonly battle: LightBattle;
  /** A rule asks for the same in every battle. */
  private atOnce: { readonly reactions?: readonly string[]; readonly bits: number } = { bits: 0 };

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

  runAtOnce(reactions: readonly string[]): void {
    if (reactions !== this.atOnce.reactions) this.atOnce = { reactions, bits: bitsFor(reactions) };
    this.battle.atOnce = this.atOnce.bits;
  }

  watchLines(watcher: LineWatcher<LightUnit>): void {
    this.battle.watcher = watcher;
  }

  callDraw(): void {
    this.battle.isDrawn = true;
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

  raise(name: string, units?: readonly LightUnit[] | LightTeam): void {
    const { battle } = this;
    const reaction = raisedBy(name);
    const bit = 1 << reaction;
    if (units === undefined) {
      if (battle.first.hears & bit) battle.first.tell(reaction);
      if (battle.second.hears & bit) battle.second.tell(reaction);
    } else if (units instanceof LightTeam) units.tell(reaction);
    else for (const unit of units) if (unit.hears & bit && unit.isStanding) battle.queue(unit, reaction);
  }

  attack(attacker: LightUnit, target?: LightUnit, afterBlows?: (struck: readonly LightUnit[]) => void): LightUnit[] {
    const struck: LightUnit[] = [];
    if (!begins(attacker)) return struck;
    const damage = attacker.pipe("deals", attacker.damage);
    for (const each of targetsOf(attacker, target?.isDead === false ? target : giveUp())) {
      if (each.isDead) continue;
      struck.push(each);
      this.strike(attacker, each, damage);
    }
    afterBlows?.(struck);
    if ((attacker.allies.hears | attacker.enemies.hears) & TO_ATTACKS) {
      this.tellOfAttack(attacker);
      attacker.enemies.tell(Reaction.onAttackEnd, attacker);
    }
    return struck;
  }

  clash(a: LightUnit, b: LightUnit): void {
    const isPlain = a.statuses.length + b.statuses.length === 0 && !a.kit.hooks && !b.kit.hooks;
    const bLeads = !isPlain && leader(this.battle) === b.allies;
    const first = bLeads ? b : a;
    const second = bLeads ? a : b;
    const firstAttacks = begins(first);
    const secondAttacks = begins(second);
    if (isPlain) {
      if (firstAttacks) this.strike(a, b, a.damage);
      if (secondAttacks) this.strike(b, a, b.damage);
    } else {
      const volleys = [firstAttacks && aim(first, second), secondAttacks && aim(second, first)];
      for (const volley of volleys)
        if (volley) for (const target of volley.targets) this.strike(volley.attacker, target, volley.damage);
    }
    if (!((a.allies.hears | b.allies.hears) & TO_ATTACKS)) return;
    if (firstAttacks) this.tellOfAttack(first);
    if (secondAttacks) this.tellOfAttack(second);
    if (secondAttacks) first.allies.tell(Reaction.onAttackEnd, second);
    if (firstAttacks) second.allies.tell(Reaction.onAttackEnd, first);
  }

  strikeBack(defender: LightUnit, attacker: LightUnit, damage = defender.damage): void {
    if (defender.isStanding) this.strike(defender, attacker, damage);
  }

  hasSpecialMove(): boolean {
    return false;
  }

  playSpecialMoves(): void {}

  tick(team?: LightTeam): void {
    if (!this.battle.hasStatuses) return;
    const first = team ?? leader(this.battle);
    tickStatuses(team ? team.living() : [...first.living(), ...first.enemy.living()]);
  }

  private strike(attacker: LightUnit, target: LightUnit, damage: number): void {
    this.battle.actor = attacker;
    target.takeDamage(damage, attacker);
  }

  private tellOfAttack(attacker: LightUnit): void {
    const { allies } = attacker;
    const audience = allies.audience(Reaction.onAttackEnd);
    const behind = allies.at(attacker.position + 1);
    if (attacker.hasOverkilled && attacker.hears & (1 << Reaction.onOverkill))
      this.battle.queue(attacker, Reaction.onOverkill);
    if (attacker.hears & (1 << Reaction.onAfterAttack)) this.battle.queue(attacker, Reaction.onAfterAttack);
    if (behind && behind.hears & (1 << Reaction.onAllyAheadAttack))
      this.battle.queue(behind, Reaction.onAllyAheadAttack, attacker);
    if (audience) this.battle.tell(audience, Reaction.onAttackEnd, attacker);
  }
}

function begins(attacker: LightUnit): boolean {
  if (attacker.isDead || (attacker.statuses.length > 0 && !mayAttack(attacker))) return false;
  attacker.hasOverkilled = false;
  attacker.lastAttack = attacker.battle.turn;
  return true;
}

function aim(
  attacker: LightUnit,
  target: LightUnit,
): { attacker: LightUnit; damage: number; targets: readonly LightUnit[] } {
  return { attacker, damage: attacker.pipe("deals", attacker.damage), targets: targetsOf(attacker, target) };
}

function targetsOf(attacker: LightUnit, target: LightUnit): readonly LightUnit[] {
  return attacker.kit.hooks ? attacker.pipe("spreads", [attacker.pipe("aims", target)]) : [target];
}
