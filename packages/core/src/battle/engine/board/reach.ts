// What both boards know of auras.
import type { Animal } from "../../plugin-api/animal.ts";
import type { TraitAura } from "../../plugin-api/aura.ts";
import type { Family } from "../../plugin-api/trait.ts";
import type { Unit } from "../../plugin-api/unit.ts";
import type { Kit } from "../classes/kit.ts";
import type { Fighter } from "./fighter.ts";

/** One animal's aura. */
export interface HeldAura<Source = Fighter> {
  readonly source: Source;
  readonly aura: TraitAura;
  readonly trait: Family;
  /** An aura that counts several times is so many copies, so that a change of the count begins or ends only one. */
  copy: HeldAura<Source> | undefined;
}

/** An aura that reaches an animal. */
export interface Reach<Source = Fighter> {
  readonly held: HeldAura<Source>;
  /** The HP that it took as it came, which is all that its end gives back. */
  taken: number;
}

/** The auras of an animal's kit. Those that it had before its kit changed go on. */
export function aurasFrom<Source extends { readonly kit: Kit; readonly battle: { hasAuras: boolean } }>(
  source: Source,
  old: readonly HeldAura<Source>[],
): HeldAura<Source>[] {
  source.battle.hasAuras = true;
  const left = [...old];
  return source.kit.auras.map(({ aura, trait }) => {
    const at = left.findIndex((held) => held.trait === trait);
    return (at >= 0 && left.splice(at, 1)[0]) || { source, aura, trait, copy: undefined };
  });
}

/** Lists an aura with those that it reaches, as many times as it counts. */
export function addCopies<Source, Member>(
  list: { held: HeldAura<Source>; reached: readonly Member[] }[],
  first: HeldAura<Source>,
  unit: Unit,
  reached: readonly Member[],
): void {
  let held = first;
  for (let times = first.aura.times?.(unit as Animal) ?? 1; times > 0; times--) {
    list.push({ held, reached });
    if (times > 1) held = held.copy ??= { ...first, copy: undefined };
  }
}

/**
 * The auras that begin and end, for those that reach an animal to become those that are due. `hp` is what each does to the
 * max HP. Those that raise it come first, so that no HP is cut only because of their order.
 */
export function auraChanges<Source>(
  auras: readonly Reach<Source>[],
  due: readonly HeldAura<Source>[],
): { reach: Reach<Source>; ends: boolean; hp: number }[] {
  const changes = [];
  for (const held of due)
    if (!auras.some((reach) => reach.held === held))
      changes.push({ reach: { held, taken: 0 }, ends: false, hp: held.aura.hp });
  for (const reach of auras)
    if (!due.includes(reach.held)) changes.push({ reach, ends: true, hp: -reach.held.aura.hp });
  return changes.length > 1 ? changes.sort((a, b) => b.hp - a.hp) : changes;
}
