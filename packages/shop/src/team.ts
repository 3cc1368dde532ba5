import { parseTrait, WarError, type Lasting, type Profile, type UnitTeam } from "@war/core";
import { notInShop } from "./refusals.ts";
import type { RunState } from "./state.ts";
import type { Form, ShopUnit } from "./unit.ts";

/** A team between battles. It is a line, whatever the turn. */
export class ShopTeam implements UnitTeam {
  readonly number = 1;
  readonly isLine = true;
  readonly size: number;
  readonly shop: RunState;
  /** From the front. */
  readonly units: ShopUnit[] = [];

  constructor(shop: RunState) {
    this.shop = shop;
    this.size = shop.stock.registry.rules.teamSize;
  }

  get roster(): ReadonlyMap<string, Profile> {
    return this.shop.stock.roster;
  }

  at(position: number): ShopUnit | undefined {
    return this.units[position];
  }

  living(): ShopUnit[] {
    return this.units.slice();
  }

  count(name: string): number {
    return this.units.reduce((count, unit) => count + Number(unit.name === name), 0);
  }

  give(unit: ShopUnit, name: string, lasts?: Lasting): void {
    if (!unit.isDead && this.equip(unit, name, lasts) && unit.position >= 0)
      this.shop.reactions.tell("GivenItem", unit);
  }

  /** Gives an item or a keyword with no reaction to it, and returns whether it was an item. */
  equip(unit: ShopUnit, given: string, lasts?: Lasting): boolean {
    const { stock, log } = this.shop;
    const card = stock.find(given);
    const { name, item } = card?.isItem ? { name: given, item: true } : parseTrait(given, stock.registry.traits).trait;
    const withIt = (form: Form): Form => {
      if (item) return { ...form, item: name };
      return form.keywords.includes(name) || unit.card.plain.kit.has(name)
        ? form
        : { ...form, keywords: [...form.keywords, name] };
    };
    if (!card?.isUsedUp) unit.change(withIt, lasts);
    log?.push({ type: "trait-given", ...unit.whom, trait: name });
    return Boolean(item);
  }

  take(unit: ShopUnit, name: string): void {
    if (unit.card.plain.kit.has(name))
      throw new WarError("invalid-trait", `${unit.name} has ${name} on its card, so it cannot lose that for the run.`);
    const stays = (trait: string | undefined): boolean => trait?.toLowerCase() !== name.toLowerCase();
    unit.change((form) => ({
      ...form,
      item: stays(form.item) ? form.item : undefined,
      keywords: form.keywords.filter(stays),
    }));
  }

  summon(): never {
    return notInShop("summon");
  }

  destroy(): never {
    return notInShop("destroy");
  }
}
