// What sentences can ask of an animal. These are functions, and not members of Animal, since a user's class owns its names.
import { stateOf } from "../engine/classes/link.ts";
import type { Changes } from "./changes.ts";
import type { Species } from "./species.ts";
import type { Unit, UnitTeam } from "./unit.ts";

/** What kind of animal one is at present, apart from its numbers. It is replaced, and never changes. */
export interface Profile {
  /** Its species, with any patch. Its tier and tags are there. */
  readonly species: Species;
  /** The number of its trait `Level`, or else 1. */
  readonly level: number;
  /** The `traits` that give a summon the same level, if it has one. */
  readonly levelTraits: Changes["traits"];
  /** The name of the item that it holds, if any. */
  readonly item: string | undefined;
  /** Whether it has the keyword, item or other trait with this name, in any case. */
  has(trait: string): boolean;
}

/**
 * An animal's species, level, item and keywords.
 *
 * @example
 * ```ts
 * import { Animal, allyBehind, profileOf } from "@war/core";
 *
 * export class Nurse extends Animal {
 *   static readonly species = { name: "Nurse", maxHp: 9, damage: 1 };
 *
 *   override onTurnEnd(): void {
 *     allyBehind(this)?.heal(profileOf(this).level);
 *   }
 * }
 * ```
 */
export function profileOf(animal: Unit): Profile {
  return stateOf(animal).kit;
}

/** An animal's damage, or what a dead one's was as it fell, with its auras and boosts. */
export function lastDamageOf(animal: Unit): number {
  return animal.isDead ? stateOf(animal).damageAtFall : animal.damage;
}

/** The nearest living ally at a lower position, among those that pass `filter`. */
export function allyAhead<Member extends Unit>(animal: Member, filter?: (ally: Member) => boolean): Member | undefined {
  return seek(animal.allies, animal.position - 1, -1, filter);
}

/** The nearest living ally at a higher position. In a line, the one that took a dead animal's position is behind it. */
export function allyBehind<Member extends Unit>(
  animal: Member,
  filter?: (ally: Member) => boolean,
): Member | undefined {
  return seek(animal.allies, animal.position + (animal.isDead && animal.allies.isLine ? 0 : 1), 1, filter);
}

function seek<Member extends Unit>(
  team: UnitTeam,
  from: number,
  step: number,
  filter?: (ally: Member) => boolean,
): Member | undefined {
  for (let position = from, { size } = team; position >= 0 && position < size; position += step) {
    const unit = team.at(position) as Member | undefined;
    if (unit !== undefined && !unit.isDead && (filter === undefined || filter(unit))) return unit;
  }
  return undefined;
}
