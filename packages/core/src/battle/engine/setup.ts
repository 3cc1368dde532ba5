import { refuseOtherCopy } from "../../brand.ts";
import { checkKeys, isList, isRecord, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import type { Registry } from "../../registry.ts";
import { show } from "../../text.ts";
import type { AnimalClass } from "../plugin-api/animal.ts";
import { isAnimalClass } from "./link.ts";
import { breedOf, type Breed } from "./breed.ts";
import { TEAM_SIZE, type TeamNumber } from "../plugin-api/team.ts";

/** An ID, a name or a class. A class need not be registered. */
export type AnimalReference = number | string | AnimalClass;

/** An animal that starts with less than its max HP. */
export interface WoundedSlot<Reference = AnimalReference> {
  /** Which animal. */
  readonly animal: Reference;
  /** From 1 to its max HP. */
  readonly hp: number;
}

/** What stands in one position at the start: an animal, a wounded one, or `null` for nothing. */
export type Slot = AnimalReference | WoundedSlot | null;

/** A slot, looked up and checked. */
export interface Starter {
  readonly breed: Breed;
  readonly name: string;
  readonly hp: number;
}

export function readTeam(registry: Registry, slots: unknown, number: TeamNumber): (Starter | undefined)[] {
  if (!isList(slots) || slots.length !== TEAM_SIZE) {
    const found = isList(slots) ? `has ${slots.length}` : `is ${show(slots)}`;
    throw new WarError(
      "invalid-lineup",
      `Team ${number} needs ${TEAM_SIZE} slots, but ${found}. Use null for an empty position.`,
    );
  }
  const starters = new Array<Starter | undefined>(TEAM_SIZE);
  let isEmpty = true;
  for (let position = 0; position < TEAM_SIZE; position++) {
    const slot = slots[position];
    const starter = (starters[position] = slot === null ? undefined : readSlot(registry, slot));
    if (starter === undefined) continue;
    isEmpty = false;
    if (starter.breed.summonOnly)
      throw new WarError("invalid-lineup", `${starter.name} can only be summoned. Take it out of team ${number}.`);
  }
  if (isEmpty) throw new WarError("invalid-lineup", `Team ${number} has no animals. It needs at least one.`);
  for (let position = 0; position < TEAM_SIZE; position++) {
    const starter = starters[position];
    if (starter !== undefined && starter.breed.maxPerTeam < TEAM_SIZE) checkCopies(starter, starters, number);
  }
  return starters;
}

function checkCopies(
  { name, breed: { maxPerTeam } }: Starter,
  starters: readonly (Starter | undefined)[],
  number: TeamNumber,
): void {
  const count = starters.reduce((sum, other) => sum + (other?.name === name ? 1 : 0), 0);
  if (count > maxPerTeam) {
    throw new WarError("invalid-lineup", `Team ${number} has ${count} of ${name}, but may have at most ${maxPerTeam}.`);
  }
}

function readSlot(registry: Registry, slot: unknown): Starter {
  if (!isRecord(slot)) return readAnimal(registry, slot);
  checkKeys("invalid-lineup", "A wounded slot", slot, ["animal", "hp"]);
  const { breed, name, hp: maxHp } = readAnimal(registry, slot.animal);
  return { breed, name, hp: whole("invalid-lineup", `${name}'s starting hp`, slot.hp, 1, maxHp) };
}

function readAnimal(registry: Registry, reference: unknown): Starter {
  if (typeof reference === "number" || typeof reference === "string") {
    const { Class, name } = registry.animal(reference);
    const breed = breedOf(Class);
    return { breed, name, hp: breed.maxHp };
  }
  if (isAnimalClass(reference)) {
    const breed = breedOf(reference);
    return { breed, name: registeredName(registry, reference), hp: breed.maxHp };
  }
  refuseOtherCopy(reference, show(reference));
  throw new WarError(
    "invalid-lineup",
    `A slot must be an ID, a name, an animal class, { animal, hp } or null, not ${show(reference)}.`,
  );
}

/** The name a class goes by: its own, unless the registry has it only under another. */
export function registeredName(registry: Registry | undefined, Class: AnimalClass): string {
  const { name } = Class.species;
  if (registry?.findAnimal(name)?.Class === Class) return name;
  return registry?.animals.find((entry) => entry.Class === Class)?.name ?? name;
}
