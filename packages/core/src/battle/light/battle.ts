import { Dice } from "../engine/board/dice.ts";
import { lowestPosition } from "../engine/board/positions.ts";
import { Reaction, REACTION_NAMES, victimOf, type ReactionName } from "../plugin-api/reactions.ts";
import type { DueReaction, LineWatcher } from "../plugin-api/turns.ts";
import type { Cards, KittedCard } from "./cards.ts";
import { giveUp } from "./give-up.ts";
import { isHeld } from "./statuses.ts";
import { LightTeam } from "./team.ts";
import { LightUnit, type Reached } from "./unit.ts";

/** Well within both of the class engine's limits, which is left to judge any turn that is longer. */
const MOST_ACTS_PER_TURN = 1000;

const TO_ALLY_DEATHS = (1 << Reaction.onDeath) | (1 << Reaction.onAllyAheadDeath) | (1 << Reaction.onAllyDeath);
const TO_DEATHS = (1 << Reaction.onAllyDeath) | (1 << Reaction.onEnemyDeath);
const NOTHING_DUE = new Array<LightDue>(0);

/** What the units of the light board share. */
export class LightBattle {
  readonly cards: Cards;
  readonly first: LightTeam;
  readonly second: LightTeam;
  readonly dice = new Dice(0);
  turn = 0;
  /** Who is acting, and whose place a summon of theirs takes. */
  actor: LightUnit | undefined = undefined;
  mourned: LightUnit | undefined = undefined;
  actsLeft = 0;
  hasAuras = false;
  hasStatuses = false;
  hasProgressed = false;
  atOnce = 0;
  watcher: LineWatcher<LightUnit> | undefined = undefined;
  isDrawn = false;
  /** The first `recruits` of them are in this battle. */
  private readonly units: LightUnit[] = [];
  private recruits = 0;
  /** Those from `stepStart` up to `turnsDues` have come due in this step. They serve again in the next turn. */
  private readonly dues: LightDue[] = [];
  private stepStart = 0;
  private turnsDues = 0;

  constructor(cards: Cards) {
    const { teamSize } = cards.rules;
    this.cards = cards;
    this.first = new LightTeam(this, 1, teamSize);
    this.second = new LightTeam(this, 2, teamSize);
    this.first.enemy = this.second;
    this.second.enemy = this.first;
  }

  clear(seed: number): void {
    this.first.clear();
    this.second.clear();
    this.dice.reseed(seed, 0);
    this.turn = this.recruits = this.atOnce = 0;
    this.hasAuras = this.hasStatuses = this.isDrawn = false;
    this.watcher = undefined;
  }

  beginTurn(): void {
    this.turn++;
    this.actsLeft = MOST_ACTS_PER_TURN;
    this.hasProgressed = false;
    this.stepStart = this.turnsDues = 0;
  }

  recruit(card: KittedCard, team: LightTeam): LightUnit {
    if (this.recruits === this.units.length) this.units.push(new LightUnit(this));
    const unit = this.units[this.recruits++] as LightUnit;
    unit.become(card, team);
    return unit;
  }

  /** Counts one thing that a sentence does, whose amount must be a small whole number. */
  act(amount: number): void {
    if (--this.actsLeft < 0 || (amount & 0x3fffffff) !== amount) giveUp();
  }

  /** Brings a reaction about. Callers test the unit's bit for it first, since most have none and a call is dear. */
  queue(unit: LightUnit, reaction: Reaction, first?: unknown, second?: unknown): void {
    if (skips(unit, reaction)) return;
    if (this.atOnce & (1 << reaction)) return this.runNow(unit, reaction, first, second);
    if (this.turnsDues === this.dues.length) this.dues.push(new LightDue());
    (this.dues[this.turnsDues++] as LightDue).become(unit, reaction, first, second);
  }

  /** Tells an audience, but for the one that it is about. The dying do not hear of deaths. */
  tell(audience: readonly (LightUnit | undefined)[], reaction: Reaction, about?: LightUnit, detail?: unknown): void {
    for (let at = 0, unit; at < audience.length && (unit = audience[at]) !== undefined; at++) {
      if (!(unit.hears & (1 << reaction)) || unit === about || (unit.isDead && TO_DEATHS & (1 << reaction))) continue;
      if (detail === undefined) this.queue(unit, reaction, about);
      else this.queue(unit, reaction, detail, about);
    }
  }

  perform(unit: LightUnit, reaction: Reaction, first: unknown, second: unknown): void {
    this.act(0);
    this.actor = unit;
    this.mourned =
      reaction === Reaction.onAllyDeath || reaction === Reaction.onAllyAheadDeath ? (first as LightUnit) : unit;
    unit.run(reaction, first, second);
  }

  private runNow(unit: LightUnit, reaction: Reaction, first: unknown, second: unknown): void {
    const { actor, mourned } = this;
    this.perform(unit, reaction, first, second);
    this.actor = actor;
    // As on the class engine, a unit's own reaction makes it forget whom it mourned.
    this.mourned = unit === actor ? unit : mourned;
  }

  /** What has come due since the last call. */
  takeDue(): LightDue[] {
    const count = this.turnsDues - this.stepStart;
    if (count === 0) return NOTHING_DUE;
    const list = new Array<LightDue>(count);
    for (let at = 0; at < count; at++) list[at] = this.dues[this.stepStart++] as LightDue;
    return list;
  }

  /** Ends a step in which someone fell. */
  buryDying(): void {
    const { first, second } = this;
    for (let rest = first.dying | second.dying; rest !== 0; rest &= rest - 1) this.tellOfDeaths(lowestPosition(rest));
    if (first.dying !== 0) first.bury();
    if (second.dying !== 0) second.bury();
    this.hasProgressed = true;
    if (this.hasAuras) this.refreshAuras();
  }

  refreshAuras(): void {
    const reaches: Reached[] = [];
    this.first.listAuras(reaches);
    this.second.listAuras(reaches);
    this.hasAuras = false;
    for (let at = 0; at < this.recruits; at++) {
      const unit = this.units[at] as LightUnit;
      if (!unit.isDead || !unit.isStanding) unit.receive(reaches);
      this.hasAuras ||= unit.auras.length + (unit.isStanding ? unit.ownAuras.length : 0) > 0;
    }
  }

  private tellOfDeaths(position: number): void {
    const { first, second } = this;
    const ours = (first.dying >> position) & 1 ? first.fighters[position] : undefined;
    const theirs = (second.dying >> position) & 1 ? second.fighters[position] : undefined;
    if (ours && first.hears & TO_ALLY_DEATHS) this.tellAllies(ours);
    if (theirs && second.hears & TO_ALLY_DEATHS) this.tellAllies(theirs);
    if (ours) this.tellEnemies(ours);
    if (theirs) this.tellEnemies(theirs);
  }

  private tellAllies(victim: LightUnit): void {
    const { allies, position } = victim;
    if (victim.hears & (1 << Reaction.onDeath)) this.queue(victim, Reaction.onDeath, victim.lastHurtBy);
    const behind = allies.hears & (1 << Reaction.onAllyAheadDeath) ? allies.at(position + 1) : undefined;
    if (behind && !behind.isDead && behind.hears & (1 << Reaction.onAllyAheadDeath))
      this.queue(behind, Reaction.onAllyAheadDeath, victim);
    if (allies.hears & (1 << Reaction.onAllyDeath)) allies.tell(Reaction.onAllyDeath, victim);
  }

  private tellEnemies(victim: LightUnit): void {
    const { enemies, lastHurtBy: killer } = victim;
    if (killer?.allies === enemies && killer.hears & (1 << Reaction.onKill))
      this.queue(killer, Reaction.onKill, victim);
    if (enemies.hears & (1 << Reaction.onEnemyDeath)) enemies.tell(Reaction.onEnemyDeath, victim);
  }
}

function skips(unit: LightUnit, reaction: Reaction): boolean {
  return reaction === Reaction.onBeforeAttack && isHeld(unit);
}

export class LightDue implements DueReaction<LightUnit> {
  animal!: LightUnit;
  private number = Reaction.onBattleStart;
  private first: unknown = undefined;
  private second: unknown = undefined;

  become(unit: LightUnit, reaction: Reaction, first: unknown, second: unknown): void {
    this.animal = unit;
    this.number = reaction;
    this.first = first;
    this.second = second;
  }

  get victim(): LightUnit | undefined {
    return victimOf(this.number, this.animal, this.first);
  }

  get reaction(): ReactionName {
    return REACTION_NAMES[this.number] as ReactionName;
  }

  readonly run = (): void => {
    const { animal, number } = this;
    if (!skips(animal, number)) animal.battle.perform(animal, number, this.first, this.second);
  };
}
