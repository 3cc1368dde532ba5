import { checkKeys, isList, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import { fighterOf, type Animal } from "../plugin-api/animal.ts";
import type { Battle } from "./battle.ts";
import type { Breed, Overrides } from "./breed.ts";
import { Action, type Chain } from "./chain.ts";
import { announceDeath, guardFor, react } from "./reactions.ts";
import type { Side } from "./side.ts";
import { StatusList } from "./status-list.ts";

/**
 * The state of one animal, and the rules that change it. Every animal class has the same kind of fighter behind it,
 * which keeps the hot paths monomorphic. Each action runs the class's override if it has one, and else the default.
 */
export class Fighter {
  /** Set by the animal's constructor. */
  animal!: Animal;
  readonly breed: Breed;
  readonly name: string;
  readonly instance: number;
  readonly side: Side;
  readonly battle: Battle;
  position: number;
  hp: number;
  hpBeforeTurn = 0;
  maxHp: number;
  damage: number;
  isDead = false;
  private readonly overrides: Overrides;
  private statusList: StatusList | undefined = undefined;
  private lastHurtBy: Fighter | undefined = undefined;
  /** During a defence: the instance number of the attacker, and the damage aimed. */
  private attackedBy = 0;
  private blow = 0;
  private readonly chain: Chain;

  constructor(breed: Breed, name: string, side: Side, position: number, instance: number, hp: number) {
    this.breed = breed;
    this.name = name;
    this.instance = instance;
    this.side = side;
    this.battle = side.battle;
    this.position = position;
    this.hp = hp;
    this.maxHp = breed.maxHp;
    this.damage = breed.damage;
    this.overrides = breed.overrides;
    this.chain = side.battle.chain;
  }

  get statuses(): StatusList {
    return (this.statusList ??= new StatusList(this));
  }

  get canAct(): boolean {
    return !this.isDead && (this.statusList === undefined || !this.statusList.restraint());
  }

  /** Lets an amount from plugin code in. */
  checked(method: string, amount: unknown): number {
    this.chain.step();
    const isSmall = typeof amount === "number" && (amount & 0x3fffffff) === amount;
    return isSmall ? amount : whole("invalid-amount", `The amount in ${this.name}.${method}`, amount);
  }

  attack(): void {
    const { attack } = this.overrides;
    const mark = this.chain.enter(Action.Attack, this.instance);
    this.chain.leave(mark, attack === undefined ? this.strikeTargets() : attack.call(this.animal));
  }

  /** The default `attack()`. */
  strikeTargets(): void {
    const { attackDamage, targets } = this.overrides;
    const damage =
      attackDamage === undefined ? this.damage : this.checked("attackDamage", attackDamage.call(this.animal));
    if (targets !== undefined) return this.strikeEach(targets.call(this.animal), damage);
    const nearest = this.side.enemy.nearestFighter(this.position);
    if (nearest !== undefined) this.strike(nearest, damage);
  }

  strike(intended: Fighter, force: number): void {
    const { battle } = this;
    const { strike } = this.overrides;
    const target = battle.reacts ? guardFor(intended, this) : intended;
    const damage = this.statusList === undefined ? force : this.statusList.modify("modifyDamageDealt", force);
    battle.events?.emit({ type: "strike", source: this.instance, target: target.instance, damage });
    if (strike === undefined) return target.defend(this, damage);
    const mark = this.chain.enter(Action.Strike, this.instance);
    this.chain.leave(mark, strike.call(this.animal, target.animal, damage));
  }

  defend(attacker: Fighter, damage: number): void {
    if (this.isDead) return;
    const { defend } = this.overrides;
    // A defence may be interrupted by another on the same animal.
    const { attackedBy, blow } = this;
    this.attackedBy = attacker.instance;
    this.blow = damage;
    const mark = this.chain.enter(Action.Defend, this.instance);
    this.chain.leave(
      mark,
      defend === undefined ? this.takeDamage(damage) : defend.call(this.animal, attacker.animal, damage),
    );
    this.attackedBy = attackedBy;
    this.blow = blow;
  }

  takeDamage(amount: number): void {
    const { takeDamage } = this.overrides;
    if (takeDamage === undefined) this.loseHp(amount);
    else if (!this.isDead) {
      const mark = this.chain.enter(Action.TakeDamage, this.instance);
      this.chain.leave(mark, takeDamage.call(this.animal, amount));
    }
  }

  heal(amount: number): void {
    const { heal } = this.overrides;
    if (heal === undefined) this.gainHp(amount);
    else if (!this.isDead) {
      const mark = this.chain.enter(Action.Heal, this.instance);
      this.chain.leave(mark, heal.call(this.animal, amount));
    }
  }

  /** The default `takeDamage()`. */
  loseHp(amount: number): void {
    // 0 HP covers the dead, and an animal whose die() is still running.
    if (this.hp === 0) return;
    const damage = this.statusList === undefined ? amount : this.statusList.modify("modifyDamageTaken", amount);
    const lost = this.lower(damage, amount);
    if (this.hp === 0 && lost > 0) this.die();
    else if (this.overrides.onHurt !== undefined && lost > 0) react(this, "onHurt", lost, this.lastHurtBy?.animal);
  }

  /** The default `heal()`. */
  gainHp(offered: number): void {
    const amount = Math.min(offered, this.maxHp - this.hp);
    if (this.isDead || amount === 0) return;
    const type = this.hp === 0 ? "revive" : "heal";
    this.hp += amount;
    const { events } = this.battle;
    if (!events) return;
    const { actor, cause } = this.chain.originFor(this, Action.Heal);
    events.emit({ type, source: actor?.instance ?? null, target: this.instance, cause, amount, hp: this.hp });
  }

  /** A call of `die()` from plugin code: all HP goes, and then the class has its say. */
  collapse(): void {
    if (this.hp > 0 && this.lower(this.hp, this.hp) > 0) this.die();
  }

  /** The default `die()`. */
  perish(): void {
    if (this.isDead) return;
    if (this.hp > 0) this.lower(this.hp, this.hp);
    this.isDead = true;
    this.side.alive &= ~(1 << this.position);
    announceDeath(this, this.lastHurtBy);
  }

  changeStats(change: { readonly damage?: number; readonly maxHp?: number }): void {
    const what = `${this.name}.changeStats`;
    checkKeys("invalid-argument", what, change, ["damage", "maxHp"]);
    const damage = whole("invalid-amount", `damage in ${what}`, change.damage ?? 0, Number.MIN_SAFE_INTEGER);
    const maxHp = whole("invalid-amount", `maxHp in ${what}`, change.maxHp ?? 0, Number.MIN_SAFE_INTEGER);
    this.chain.step();
    if (this.isDead) return;
    this.damage = Math.max(0, this.damage + damage);
    this.maxHp = Math.max(1, this.maxHp + maxHp);
    if (this.hp > this.maxHp) this.lower(this.hp - this.maxHp, 0);
    const { events, source } = this.battle;
    events?.emit({ type: "stats", source, target: this.instance, damage: this.damage, maxHp: this.maxHp });
  }

  private strikeEach(targets: unknown, damage: number): void {
    if (!isList(targets))
      throw new WarError("invalid-argument", `${this.name}.targets must return a list, not ${show(targets)}.`);
    for (let index = 0; index < targets.length; index++) {
      const target = fighterOf(targets[index] as Animal);
      this.chain.step();
      if (!target.isDead) this.strike(target, damage);
    }
  }

  /** Takes HP off, and returns how much. `offered` is the damage before statuses had their say. */
  private lower(damage: number, offered: number): number {
    const amount = Math.min(damage, this.hp);
    this.hp -= amount;
    if (this.battle.reacts || this.battle.events !== undefined) this.account(amount, damage, offered);
    return amount;
  }

  /** Works out who did the damage, and reports it. */
  private account(amount: number, damage: number, offered: number): void {
    const origin = this.chain.originFor(this, Action.TakeDamage);
    const defended = origin.action === Action.Defend && origin.actor === this;
    const blocked = Math.max(0, (defended ? this.blow : offered) - damage);
    if (defended) this.blow = 0;
    if (amount + blocked === 0) return;
    this.lastHurtBy = defended ? this.battle.roster[this.attackedBy] : origin.actor;
    this.battle.events?.emit({
      type: "damage",
      source: this.lastHurtBy?.instance ?? null,
      target: this.instance,
      cause: defended ? "attack" : origin.cause,
      indefensible: !defended,
      blocked,
      amount,
      hp: this.hp,
    });
  }

  private die(): void {
    const { die } = this.overrides;
    if (die === undefined) return this.perish();
    const mark = this.chain.enter(Action.Die, this.instance);
    const returned = die.call(this.animal);
    if (!this.isDead && this.hp === 0 && !(returned instanceof Promise)) {
      throw new WarError("plugin-error", `${this.name}.die left it alive with 0 HP. Call super.die(), or heal it.`);
    }
    this.chain.leave(mark, returned);
  }
}
