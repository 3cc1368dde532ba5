import {
  checkOptions,
  WarError,
  type ChangedSlot,
  type EffectDetails,
  type Lasting,
  type Random,
  type StatChange,
  type Unit,
} from "@war/core";
import { Kitted, type ShopKit } from "@war/core/light";
import type { Card, Variant } from "./card.ts";
import type { Whom } from "./events.ts";
import { notInShop } from "./refusals.ts";
import type { ShopTeam } from "./team.ts";

/** What can be given to an animal. It is replaced, and never changes. */
export interface Form {
  /** Its damage. */
  readonly damage: number;
  /** Its HP. */
  readonly hp: number;
  /** The item that it holds, if any. */
  readonly item?: string | undefined;
  /** The keywords that it was given. */
  readonly keywords: readonly string[];
}

const NONE: readonly never[] = Object.freeze([]);

/** An animal of the team, or a card on offer. */
export class ShopUnit extends Kitted implements Unit {
  readonly card: Card;
  readonly allies: ShopTeam;
  /** What it keeps for the run, and what it takes into the next battle. */
  kept: Form;
  now: Form;
  copies = 1;
  level = 1;
  frozen = false;
  /** The item that it keeps, if the shop sells it. */
  held: Card | undefined = undefined;
  /** Where it stood, once it is sold. It then counts as dead. */
  soldAt: number | undefined = undefined;
  /** What each trait has counted in this visit, by the trait's name. */
  counts: Map<string, number[]> | undefined = undefined;
  private known: Variant | undefined = undefined;

  constructor(card: Card, allies: ShopTeam) {
    super();
    this.card = card;
    this.allies = allies;
    const { damage, maxHp: hp } = card.species;
    this.kept = this.now = this.capped({ damage, hp, item: undefined, keywords: NONE });
  }

  get name(): string {
    return this.card.name;
  }

  get hp(): number {
    return this.now.hp;
  }

  get maxHp(): number {
    return this.now.hp;
  }

  get damage(): number {
    return this.now.damage;
  }

  get damageAtFall(): number {
    return this.now.damage;
  }

  get position(): number {
    return this.soldAt ?? this.allies.units.indexOf(this);
  }

  get isDead(): boolean {
    return this.soldAt !== undefined;
  }

  /** Whether it has the last level, and so merges no more. */
  get isAtTop(): boolean {
    return this.level > this.allies.shop.stock.rules.levels.length;
  }

  get enemies(): ShopTeam {
    return this.allies.shop.nobody;
  }

  get random(): Random {
    return this.allies.shop.random;
  }

  get variant(): Variant {
    const { item, keywords } = this.now;
    return (this.known ??= this.card.variant(this.level, item === undefined ? keywords : [...keywords, item]));
  }

  get kit(): ShopKit {
    return this.variant.kit;
  }

  get slot(): ChangedSlot<string> {
    const [{ name: animal, damage, hp: maxHp }, { traits }] = [this, this.variant];
    return traits ? { animal, maxHp, damage, traits } : { animal, maxHp, damage };
  }

  /** How events tell which one it is. */
  get whom(): Whom {
    const { name, position } = this;
    return position < 0 ? { name, offer: this.allies.shop.onOffer.indexOf(this) } : { name, position };
  }

  become(kept: Form, now: Form, copies = this.copies): void {
    if (now.item !== this.now.item || now.keywords !== this.now.keywords || copies !== this.copies)
      this.known = undefined;
    if (kept.item !== this.kept.item) this.held = this.allies.shop.stock.find(kept.item ?? "");
    this.kept = this.capped(kept);
    this.now = now === kept ? this.kept : this.capped(now);
    this.copies = copies;
    this.level = this.allies.shop.stock.levelAt(copies);
  }

  change(changed: (form: Form) => Form, lasts: Lasting = "run"): void {
    const now = changed(this.now);
    this.become(lasts === "battle" ? this.kept : this.kept === this.now ? now : changed(this.kept), now);
  }

  changeStats(change: StatChange): void {
    checkOptions("changeStats", change, ["damage", "hp", "maxHp", "lasts"]);
    const { damage = 0, hp = 0, maxHp = 0, lasts } = change;
    if (![damage, hp, maxHp].every(Number.isSafeInteger))
      throw new WarError("invalid-amount", "Each change in changeStats must be a whole number.");
    if (this.isDead) return;
    this.change((form) => ({ ...form, damage: form.damage + damage, hp: form.hp + hp + maxHp }), lasts);
    this.allies.shop.log?.push({ type: "stats", ...this.whom, damage: this.damage, hp: this.hp });
  }

  announce(text: string, effect?: EffectDetails): void {
    this.allies.shop.log?.push({ type: "announce", ...this.whom, text, ...(effect && { effect }) });
  }

  takeDamage(): never {
    return notInShop("takeDamage");
  }

  heal(): never {
    return notInShop("heal");
  }

  addStatus(): never {
    return notInShop("addStatus");
  }

  private capped(form: Form): Form {
    const { most } = this.allies.shop.stock.rules;
    const [damage, hp] = [Math.max(0, Math.min(most, form.damage)), Math.max(1, Math.min(most, form.hp))];
    return damage === form.damage && hp === form.hp ? form : { ...form, damage, hp };
  }
}
