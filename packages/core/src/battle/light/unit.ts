import { isWhole } from "../../checks.ts";
import type { Random } from "../../random.ts";
import { auraChanges, aurasFrom, type HeldAura, type Reach } from "../engine/board/reach.ts";
import { clearCounts, type Declared, type HookName, type Kit } from "../engine/classes/kit.ts";
import { Kitted } from "../engine/classes/link.ts";
import type { StatChange } from "../plugin-api/changes.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import type { Status } from "../plugin-api/status.ts";
import type { Unit } from "../plugin-api/unit.ts";
import type { LightBattle } from "./battle.ts";
import type { KittedCard } from "./cards.ts";
import { giveUp } from "./give-up.ts";
import { addStatus } from "./statuses.ts";
import type { LightTeam } from "./team.ts";

/** An aura, with those that it reaches. */
export interface Reached {
  readonly held: HeldAura<LightUnit>;
  readonly reached: readonly Unit[];
}

const NONE: readonly never[] = [];

/** An animal's numbers, in an object that serves battle after battle. Its fields mean what a `Fighter`'s do. */
export class LightUnit extends Kitted implements Unit {
  readonly battle: LightBattle;
  allies!: LightTeam;
  enemies!: LightTeam;
  kit!: Kit;
  /** Its kit's bit for each reaction. */
  hears = 0;
  name = "";
  position = 0;
  /** Its position at the start, or -1 for a summon. */
  origin = -1;
  hp = 0;
  hpBeforeTurn = 0;
  maxHp = 0;
  damage = 0;
  damageAtFall = 0;
  hasOverkilled = false;
  isDead = false;
  isStanding = true;
  lastHurtBy: LightUnit | undefined = undefined;
  lastAttack = 0;
  statuses: readonly Status[] = NONE;
  ownAuras: readonly HeldAura<LightUnit>[] = NONE;
  auras: readonly Reach<LightUnit>[] = NONE;
  private ownMaxHp = 0;
  private ownDamage = 0;
  private readonly counts: number[][] = [];

  constructor(battle: LightBattle) {
    super();
    this.battle = battle;
  }

  get random(): Random {
    return this.battle.dice.random;
  }

  /** Starts afresh, as a card. */
  become({ name, kit, hp, maxHp, damage }: KittedCard, team: LightTeam): void {
    this.allies = team;
    this.enemies = team.enemy;
    this.kit = kit;
    this.hears = kit.reactionBits;
    this.name = name;
    this.hp = hp;
    this.maxHp = this.ownMaxHp = maxHp;
    this.damage = this.ownDamage = damage;
    this.hpBeforeTurn = this.lastAttack = 0;
    this.origin = -1;
    this.isDead = false;
    this.isStanding = true;
    this.lastHurtBy = undefined;
    for (let slot = 0; slot < kit.slots.length; slot++) if (this.counts[slot]?.length !== 0) this.counts[slot] = [];
    this.statuses = this.auras = NONE;
    this.ownAuras = kit.auras.length === 0 ? NONE : aurasFrom<LightUnit>(this, NONE);
  }

  /** @param striker - Who struck, if it is a blow. */
  takeDamage(amount: number, striker?: LightUnit): void {
    this.battle.act(amount);
    if (this.isDead) return;
    const damage = this.kit.hooks || this.statuses.length > 0 ? this.reduce(amount) : amount;
    if (damage === 0) return;
    if (striker && damage > this.hp) striker.hasOverkilled = true;
    this.lose(Math.min(striker?.kit.hooks ? striker.pipe("wounds", damage) : damage, this.hp));
  }

  private reduce(amount: number): number {
    let damage = this.pipe("takes", amount);
    for (const status of this.statuses) damage = status.modifyDamageTaken(damage);
    return this.pipe("blocks", damage);
  }

  /** Loses some of its HP, or all, to whoever is acting. */
  lose(amount: number): void {
    const { battle, allies } = this;
    if (amount === 0) return;
    this.hp -= amount;
    this.lastHurtBy = battle.actor;
    if (this.hp === 0) {
      this.isDead = true;
      this.damageAtFall = this.damage;
      allies.alive--;
      allies.dying |= 1 << this.position;
    }
    if (this.hears & (1 << Reaction.onHurt)) battle.queue(this, Reaction.onHurt, amount, battle.actor);
    if (allies.hears & (1 << Reaction.onAllyHurt)) allies.tell(Reaction.onAllyHurt, this, amount);
  }

  pipe<Value>(name: HookName, given: Value): Value {
    const { battle, kit } = this;
    const hooks = kit.hooks?.[name];
    let value = given;
    for (let at = 0; hooks !== undefined && at < hooks.length && (value !== 0 || name === "deals"); at++) {
      const { run, trait, slot } = hooks[at] as Declared;
      const { actor } = battle;
      battle.actor = this;
      value = run(this, this.counts[slot] as number[], value, trait) as Value;
      battle.actor = actor;
      if (typeof given === "number" && !isWhole(value)) giveUp();
    }
    return value;
  }

  changeKit(kit: Kit): void {
    clearCounts(this.counts, this.kit, kit);
    this.kit = kit;
    this.hears = kit.reactionBits;
    this.allies.hears |= this.hears;
    if (kit.auras.length + this.ownAuras.length > 0) this.ownAuras = aurasFrom<LightUnit>(this, this.ownAuras);
    if (this.battle.hasAuras) this.battle.refreshAuras();
  }

  heal(amount: number): void {
    this.battle.act(amount);
    if (!this.isDead) this.hp = Math.min(this.maxHp, this.hp + amount);
  }

  changeStats(change: StatChange): void {
    for (const key in change) if (key !== "damage" && key !== "hp" && key !== "lasts" && key !== "maxHp") giveUp();
    const { damage = 0, maxHp = 0, hp = 0 } = change;
    if ((damage | 0) !== damage || (maxHp | 0) !== maxHp || (hp | 0) !== hp) giveUp();
    this.battle.act(0);
    if (this.isDead) return;
    if (change.lasts === "run") this.allies.keep(this, { damage, hp: maxHp + hp });
    this.ownDamage = Math.max(0, this.ownDamage + damage);
    this.ownMaxHp = Math.max(1, this.ownMaxHp + maxHp + hp);
    this.updateStats(hp);
  }

  addStatus(status: Status): void {
    addStatus(this, status);
  }

  removeStatus(status: Status): void {
    this.statuses = this.statuses.filter((other) => other !== status);
  }

  announce(): void {}

  run(reaction: Reaction, first: unknown, second: unknown): void {
    // It may have lost the trait since the reaction came due.
    const declared = this.kit.reactions[reaction];
    for (let at = 0; declared !== undefined && at < declared.length; at++) {
      const { run, slot } = declared[at] as Declared;
      if (typeof run(this, this.counts[slot] as number[], first, second) === "object") giveUp();
    }
  }

  /** Takes those of the auras that reach it, and gives up any others. */
  receive(reaches: readonly Reached[]): void {
    const { auras } = this;
    let due: HeldAura<LightUnit>[] | undefined;
    let kept = 0;
    for (let at = 0; at < reaches.length && !this.isDead; at++) {
      const { held, reached } = reaches[at] as Reached;
      if (!reached.includes(this)) continue;
      if (auras[kept]?.held === held) kept++;
      (due ??= []).push(held);
    }
    if (kept === auras.length && kept === (due?.length ?? 0)) return;
    for (const { reach, ends, hp } of auraChanges(auras, due ?? NONE)) {
      const before = this.hp;
      this.auras = ends ? this.auras.filter((other) => other !== reach) : [...this.auras, reach];
      this.updateStats(ends ? reach.taken : hp);
      reach.taken = Math.max(0, before - this.hp);
    }
  }

  private updateStats(gift: number): void {
    let { ownDamage: damage, ownMaxHp: maxHp } = this;
    for (let at = 0; at < this.auras.length; at++) {
      const { aura } = (this.auras[at] as Reach<LightUnit>).held;
      damage += aura.damage;
      maxHp += aura.hp;
    }
    this.damage = Math.max(0, damage);
    this.maxHp = Math.max(1, maxHp);
    if (this.hp > 0) this.hp = Math.max(1, Math.min(this.maxHp, this.hp + gift));
  }
}
