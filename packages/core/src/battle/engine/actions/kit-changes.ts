// Items and keywords: their coming and going, and their say in a blow.
import { whole } from "../../../checks.ts";
import type { TraitHooks } from "../../plugin-api/hooks.ts";
import { Reaction } from "../../plugin-api/reactions.ts";
import type { Lasting } from "../../plugin-api/shop.ts";
import type { Family } from "../../plugin-api/trait.ts";
import type { Modifier } from "../../record/events.ts";
import { refreshAuras } from "../board/auras.ts";
import type { Fighter } from "../board/fighter.ts";
import { aurasFrom } from "../board/reach.ts";
import { Action } from "../calls/action.ts";
import { clearCounts, type HookName, type Kit } from "../classes/kit.ts";
import { react, tellAllies } from "../timing/reactions.ts";

export function give(fighter: Fighter, trait: Family, lasts: Lasting | undefined): void {
  const { battle, kit: old, instance: target } = fighter;
  if (lasts === "run" && !fighter.isDead) fighter.side.keep(fighter, { trait: trait.name });
  if (fighter.isDead || old.with(trait) === old) return;
  const deed = { source: battle.source, target };
  if (trait.item && old.item) battle.events?.emit({ type: "trait-lost", ...deed, name: old.item });
  battle.events?.emit({ type: "trait-given", ...deed, name: trait.name });
  changeKit(fighter, old.with(trait));
}

export function take(fighter: Fighter, name: string): void {
  const { battle, kit, instance: target } = fighter;
  const trait = kit.find(name)?.trait;
  if (!trait) return;
  battle.events?.emit({ type: "trait-lost", source: battle.source, target, name: trait.name });
  battle.hasProgressed = true;
  changeKit(fighter, kit.without(trait));
  react(fighter, Reaction.onTraitLost, trait.name);
  tellAllies(fighter, Reaction.onAllyTraitLost, trait.name);
}

function changeKit(fighter: Fighter, kit: Kit): void {
  const { battle, side, breed } = fighter;
  clearCounts((fighter.counts ??= []), fighter.kit, kit);
  fighter.kit = kit;
  fighter.reactionBits = breed.reactionBits | kit.reactionBits;
  side.noteKitOf(fighter);
  if (kit.auras.length + fighter.ownAuras.length > 0) fighter.ownAuras = aurasFrom(fighter, fighter.ownAuras);
  // Whom an aura reaches may depend on their traits.
  if (battle.hasAuras) refreshAuras(battle);
}

/**
 * Passes a value through one kind of a fighter's hooks. Damage of 0 goes no further, unless it is being dealt.
 *
 * @param modifiers - Gets what each did to the damage.
 */
export function pipe<Name extends HookName, Value = ReturnType<NonNullable<TraitHooks[Name]>>>(
  fighter: Fighter,
  name: Name,
  given: NoInfer<Value>,
  modifiers?: Modifier[],
): Value {
  const { chain, animal, actingTrait } = fighter;
  let value = given;
  for (const { run, trait, slot } of fighter.kit.hooks?.[name] ?? []) {
    if (value === 0 && name !== "deals") break;
    const mark = chain.enterNamed(Action.Rule, fighter, trait.name);
    fighter.actingTrait = trait.name;
    const result = run(animal, ((fighter.counts ??= [])[slot] ??= []), value, trait);
    if (typeof value === "number") {
      const change = whole("invalid-amount", `The result of ${name}`, result) - value;
      if (change !== 0)
        modifiers?.push({ by: "trait", trait: trait.inborn ? `${fighter.name}'s ability` : trait.name, change });
    }
    fighter.actingTrait = actingTrait;
    chain.leave(mark, result);
    value = result as Value;
  }
  return value;
}
