import { isWhole } from "../../checks.ts";
import { closeGap, openGap } from "../engine/board/fallen.ts";
import { addCopies } from "../engine/board/reach.ts";
import type { Animal } from "../plugin-api/animal.ts";
import { checkChanges, type SummonChanges } from "../plugin-api/changes.ts";
import { SUMMON_KEYS } from "../engine/setup/ruleset.ts";
import type { Profile } from "../plugin-api/profile.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import type { Kept, Lasting } from "../plugin-api/shop.ts";
import type { TeamNumber } from "../plugin-api/team.ts";
import type { Unit, UnitTeam } from "../plugin-api/unit.ts";
import type { LightBattle } from "./battle.ts";
import type { KittedCard } from "./cards.ts";
import { giveUp } from "./give-up.ts";
import type { LightUnit, Reached } from "./unit.ts";

/** A line. */
export class LightTeam implements UnitTeam {
  readonly number: TeamNumber;
  readonly size: number;
  readonly isLine = true;
  enemy: LightTeam = this;
  /** The living and the dying, from the front. */
  readonly fighters: (LightUnit | undefined)[];
  length = 0;
  alive = 0;
  /** One bit for each position that holds a dying unit, and one for each reaction that anyone in it has. */
  dying = 0;
  hears = 0;
  kept: Kept[] | undefined = undefined;
  private readonly fallen: LightUnit[] = [];
  private readonly battle: LightBattle;

  constructor(battle: LightBattle, number: TeamNumber, size: number) {
    this.battle = battle;
    this.number = number;
    this.size = size;
    this.fighters = Array.from({ length: size }, () => undefined);
  }

  get roster(): ReadonlyMap<string, Profile> {
    return this.battle.cards.roster;
  }

  clear(): void {
    while (this.length > 0) this.fighters[--this.length] = undefined;
    this.alive = this.dying = this.hears = 0;
    this.kept = undefined;
    while (this.fallen.length > 0) this.fallen.pop();
  }

  at(position: number): LightUnit | undefined {
    return position >= 0 && position < this.length ? this.fighters[position] : undefined;
  }

  living(): LightUnit[] {
    const units = new Array<LightUnit>(this.alive);
    for (let position = 0, count = 0; count < units.length; position++) {
      const unit = this.fighters[position] as LightUnit;
      if (!unit.isDead) units[count++] = unit;
    }
    return units;
  }

  summon(kind: Unit | string, wanted: number, changes?: SummonChanges): LightUnit | undefined {
    const { battle } = this;
    battle.act(wanted);
    const without = changes?.without;
    if (changes) checkChanges(changes, SUMMON_KEYS);
    const name = typeof kind === "string" ? kind : kind.name;
    const card = (battle.cards.get(name, changes) as KittedCard | undefined) ?? giveUp();
    if (wanted > this.size || !isWhole(card.damage) || !isWhole(card.maxHp) || !isWhole(card.hp, 1, card.maxHp))
      giveUp();
    if (this.length === this.size || (card.maxPerTeam < this.size && this.count(card.name) >= card.maxPerTeam))
      return undefined;
    const position = Math.min(wanted, this.length);
    const { mourned } = battle;
    openGap(this.fallen, position, mourned?.position === wanted ? mourned : undefined);
    const kit = card.kit.lacking(without);
    const newcomer = this.pushIn(kit === card.kit ? card : { ...card, kit }, position);
    battle.watcher?.joined(this, position);
    if (battle.hasAuras) battle.refreshAuras();
    const allies = this.audience(Reaction.onAllySummoned);
    if (newcomer.hears & (1 << Reaction.onSummoned)) battle.queue(newcomer, Reaction.onSummoned);
    if (allies) battle.tell(allies, Reaction.onAllySummoned, newcomer);
    return newcomer;
  }

  destroy(unit: LightUnit): void {
    this.battle.act(0);
    if (unit.allies !== this) giveUp();
    if (!unit.isDead) unit.lose(unit.hp);
  }

  give(unit: LightUnit, name: string, lasts?: Lasting): void {
    this.battle.act(0);
    const trait = (unit.allies === this && this.battle.cards.trait(name)) || giveUp();
    if (unit.isDead) return;
    if (lasts === "run") this.keep(unit, { trait: trait.name });
    if (unit.kit.with(trait) !== unit.kit) unit.changeKit(unit.kit.with(trait));
  }

  keep({ origin }: LightUnit, gift: Omit<Kept, "position">): void {
    if (origin >= 0) (this.kept ??= []).push({ position: origin, ...gift });
  }

  take(unit: LightUnit, name: string): void {
    const { battle } = this;
    battle.act(0);
    const trait = unit.allies === this ? unit.kit.find(name)?.trait : giveUp();
    if (!trait) return;
    battle.hasProgressed = true;
    unit.changeKit(unit.kit.without(trait));
    if (unit.hears & (1 << Reaction.onTraitLost)) battle.queue(unit, Reaction.onTraitLost, trait.name);
    if (this.hears & (1 << Reaction.onAllyTraitLost)) this.tell(Reaction.onAllyTraitLost, unit, trait.name);
  }

  pushIn(card: KittedCard, position: number): LightUnit {
    const unit = this.battle.recruit(card, this);
    for (let at = this.length++; at > position; at--) this.put(this.fighters[at - 1] as LightUnit, at);
    this.put(unit, position);
    this.alive++;
    this.dying += this.dying & (-1 << position);
    this.hears |= card.kit.reactionBits;
    return unit;
  }

  /** The dying leave, and the line closes up. */
  bury(): void {
    const { fighters, length } = this;
    let kept = 0;
    this.dying = this.hears = 0;
    for (let at = 0; at < length; at++) {
      const unit = fighters[at] as LightUnit;
      fighters[at] = undefined;
      unit.position = kept;
      if (!unit.isDead) {
        fighters[kept++] = unit;
        this.hears |= unit.hears;
      } else {
        this.battle.watcher?.left(this, kept, length - at + kept);
        unit.isStanding = false;
        if (unit.statuses.length > 0) unit.statuses = [];
        closeGap(this.fallen, kept, unit);
      }
    }
    this.length = kept;
  }

  listAuras(reaches: Reached[]): void {
    for (let position = 0; position < this.length; position++) {
      const unit = this.fighters[position] as LightUnit;
      if (unit.ownAuras.length === 0) continue;
      for (const held of unit.ownAuras) addCopies(reaches, held, unit, held.aura.reaches(unit as Unit as Animal));
    }
  }

  /** Who is to hear of something, or `undefined` if nobody would. A reaction that runs at once may change the line meanwhile. */
  audience(reaction: Reaction): readonly (LightUnit | undefined)[] | undefined {
    if (!(this.hears & (1 << reaction))) return undefined;
    return this.battle.atOnce & (1 << reaction) ? this.fighters.slice() : this.fighters;
  }

  tell(reaction: Reaction, about?: LightUnit, detail?: unknown): void {
    const audience = this.audience(reaction);
    if (audience) this.battle.tell(audience, reaction, about, detail);
  }

  /** Whether any HP differs from what the turn found. It notes them for the next turn. */
  settleHp(): boolean {
    let differs = false;
    for (let position = 0; position < this.length; position++) {
      const unit = this.fighters[position] as LightUnit;
      differs ||= unit.hp !== unit.hpBeforeTurn;
      unit.hpBeforeTurn = unit.hp;
    }
    return differs;
  }

  private put(unit: LightUnit, position: number): void {
    this.fighters[position] = unit;
    unit.position = position;
  }

  private count(name: string): number {
    return this.living().filter((unit) => unit.name === name).length;
  }
}
