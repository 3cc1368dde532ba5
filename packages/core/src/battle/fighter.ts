import { checkKeys, isList, isWhole, whole } from "../checks.ts";
import { WarError } from "../errors.ts";
import { show } from "../text.ts";
import { fighterOf, type Animal } from "./animal.ts";
import type { Battle } from "./battle.ts";
import type { Breed, Overrides } from "./breed.ts";
import type { Frame } from "./chain.ts";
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
  hp = 0;
  hpBeforeTurn = 0;
  maxHp = 0;
  damage = 0;
  isDead = false;
  readonly #overrides: Overrides;
  #statuses: StatusList | undefined = undefined;
  #lastHurtBy: Fighter | undefined = undefined;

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
    this.#overrides = breed.overrides;
  }

  get statuses(): StatusList {
    return (this.#statuses ??= new StatusList(this));
  }

  get canAct(): boolean {
    return !this.isDead && !this.#statuses?.restraint();
  }

  /** Lets an amount from plugin code in. */
  checked(method: string, amount: unknown): number {
    this.battle.chain.step();
    return isWhole(amount) ? amount : whole("invalid-amount", `The amount in ${this.name}.${method}`, amount);
  }

  attack(): void {
    const { chain } = this.battle;
    const { attack } = this.#overrides;
    const frame = chain.enter("attack", this);
    chain.leave(frame, attack ? attack.call(this.animal) : this.strikeTargets());
  }

  strikeTargets(): void {
    const { attackDamage, targets } = this.#overrides;
    const damage = attackDamage ? this.checked("attackDamage", attackDamage.call(this.animal)) : this.damage;
    if (!targets) {
      const nearest = this.side.enemy.nearestFighter(this.position);
      if (nearest) this.strike(nearest, damage);
      return;
    }
    const list = targets.call(this.animal);
    if (!isList(list))
      throw new WarError("invalid-argument", `${this.name}.targets must return a list, not ${show(list)}.`);
    for (const target of list) this.strike(fighterOf(target as Animal), damage);
  }

  strike(intended: Fighter, force: number): void {
    if (intended.isDead) return;
    const { battle } = this;
    const { strike } = this.#overrides;
    const target = battle.reacts ? guardFor(intended, this) : intended;
    const damage = this.#statuses ? this.#statuses.modify("modifyDamageDealt", force) : force;
    battle.events?.emit({ type: "strike", source: this.instance, target: target.instance, damage });
    const frame = battle.chain.enter("strike", this);
    battle.chain.leave(frame, strike ? strike.call(this.animal, target.animal, damage) : target.defend(this, damage));
  }

  defend(attacker: Fighter, damage: number): void {
    if (this.isDead) return;
    const { chain } = this.battle;
    const { defend } = this.#overrides;
    const frame = chain.enter("defend", this);
    frame.attacker = attacker;
    frame.blow = damage;
    chain.leave(frame, defend ? defend.call(this.animal, attacker.animal, damage) : this.takeDamage(damage));
  }

  takeDamage(amount: number): void {
    const { takeDamage } = this.#overrides;
    if (!takeDamage) this.loseHp(amount);
    else if (!this.isDead) {
      const frame = this.battle.chain.enter("takeDamage", this);
      this.battle.chain.leave(frame, takeDamage.call(this.animal, amount));
    }
  }

  heal(amount: number): void {
    const { heal } = this.#overrides;
    if (!heal) this.gainHp(amount);
    else if (!this.isDead) {
      const frame = this.battle.chain.enter("heal", this);
      this.battle.chain.leave(frame, heal.call(this.animal, amount));
    }
  }

  loseHp(amount: number): void {
    // 0 HP covers the dead, and an animal whose die() is still running.
    if (this.hp === 0) return;
    const lost = this.#lower(this.#statuses ? this.#statuses.modify("modifyDamageTaken", amount) : amount, amount);
    if (lost === 0) return;
    if (this.hp === 0) this.#die();
    else if (this.#overrides.onHurt) react(this, "onHurt", lost, this.#lastHurtBy?.animal);
  }

  gainHp(offered: number): void {
    const amount = Math.min(offered, this.maxHp - this.hp);
    if (this.isDead || amount === 0) return;
    const type = this.hp === 0 ? "revive" : "heal";
    this.hp += amount;
    const { events, chain } = this.battle;
    if (!events) return;
    const { actor, cause } = chain.originFor(this, "heal");
    events.emit({ type, source: actor?.instance ?? null, target: this.instance, cause, amount, hp: this.hp });
  }

  /** A call of `die()` from plugin code: all HP goes, and then the class has its say. */
  collapse(): void {
    if (this.hp > 0 && this.#lower(this.hp, this.hp) > 0) this.#die();
  }

  /** The default `die()`. */
  perish(): void {
    if (this.isDead) return;
    if (this.hp > 0) this.#lower(this.hp, this.hp);
    this.isDead = true;
    this.side.alive &= ~(1 << this.position);
    announceDeath(this, this.#lastHurtBy);
  }

  changeStats(change: { readonly damage?: number; readonly maxHp?: number }): void {
    const what = `${this.name}.changeStats`;
    checkKeys("invalid-argument", what, change, ["damage", "maxHp"]);
    const damage = whole("invalid-amount", `damage in ${what}`, change.damage ?? 0, Number.MIN_SAFE_INTEGER);
    const maxHp = whole("invalid-amount", `maxHp in ${what}`, change.maxHp ?? 0, Number.MIN_SAFE_INTEGER);
    this.battle.chain.step();
    if (this.isDead) return;
    this.damage = Math.max(0, this.damage + damage);
    this.maxHp = Math.max(1, this.maxHp + maxHp);
    if (this.hp > this.maxHp) this.#lower(this.hp - this.maxHp, 0);
    const { events, source } = this.battle;
    events?.emit({ type: "stats", source, target: this.instance, damage: this.damage, maxHp: this.maxHp });
  }

  /** Takes HP off and reports it. `offered` is the damage before statuses had their say. Returns the HP lost. */
  #lower(damage: number, offered: number): number {
    const { battle } = this;
    const amount = Math.min(damage, this.hp);
    this.hp -= amount;
    if (!battle.events && !battle.reacts) return amount;

    const origin = battle.chain.originFor(this, "takeDamage");
    const defended = this.#isOwnDefence(origin);
    const blocked = Math.max(0, (defended ? origin.blow : offered) - damage);
    if (defended) origin.blow = 0;
    this.#lastHurtBy = defended ? origin.attacker : origin.actor;
    if (amount + blocked > 0) {
      battle.events?.emit({
        type: "damage",
        source: this.#lastHurtBy?.instance ?? null,
        target: this.instance,
        cause: defended ? "attack" : origin.cause,
        indefensible: !defended,
        blocked,
        amount,
        hp: this.hp,
      });
    }
    return amount;
  }

  #isOwnDefence(frame: Frame): boolean {
    return frame.action === "defend" && frame.actor === this;
  }

  #die(): void {
    const { die } = this.#overrides;
    if (!die) return this.perish();
    const frame = this.battle.chain.enter("die", this);
    const returned = die.call(this.animal);
    if (!this.isDead && this.hp === 0 && !(returned instanceof Promise)) {
      throw new WarError("plugin-error", `${this.name}.die left it alive with 0 HP. Call super.die(), or heal it.`);
    }
    this.battle.chain.leave(frame, returned);
  }
}
