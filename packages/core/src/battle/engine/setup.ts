import { refuseOtherCopy } from "../../brand.ts";
import { checkKeys, isList, isRecord, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import type { AnimalClass } from "../plugin-api/animal.ts";
import { TEAM_SIZE, type TeamNumber } from "../plugin-api/team.ts";
import { isAnimalClass } from "./link.ts";
import type { Kind, Ruleset } from "./ruleset.ts";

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
export interface Starter extends Kind {
  /** Absent for an animal at its max HP. */
  readonly hp?: number;
}

/** A team's starters, by position. */
export type Starters = readonly (Starter | undefined)[];

export function readTeam(ruleset: Ruleset, slots: unknown, number: TeamNumber): Starters {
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
    const starter = (starters[position] = slot === null ? undefined : readSlot(ruleset, slot));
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

function checkCopies({ name, breed: { maxPerTeam } }: Starter, starters: Starters, number: TeamNumber): void {
  const count = starters.reduce((sum, other) => sum + (other?.name === name ? 1 : 0), 0);
  if (count > maxPerTeam) {
    throw new WarError("invalid-lineup", `Team ${number} has ${count} of ${name}, but may have at most ${maxPerTeam}.`);
  }
}

function readSlot(ruleset: Ruleset, slot: unknown): Starter {
  if (!isRecord(slot)) return readAnimal(ruleset, slot);
  if (slot.unregistered) {
    throw new WarError(
      "invalid-lineup",
      `This battle cannot be repeated: its ${show(slot.animal)} was a class that is not the registry's animal of that name. Register the class under a name of its own, and play again.`,
    );
  }
  checkKeys("invalid-lineup", "A wounded slot", slot, ["animal", "hp"]);
  const kind = readAnimal(ruleset, slot.animal);
  return { ...kind, hp: whole("invalid-lineup", `${kind.name}'s starting hp`, slot.hp, 1, kind.breed.maxHp) };
}

function readAnimal(ruleset: Ruleset, reference: unknown): Kind {
  if (typeof reference === "number" || typeof reference === "string") return ruleset.find(reference);
  if (isAnimalClass(reference)) return ruleset.fielded(reference);
  refuseOtherCopy(reference, show(reference));
  throw new WarError(
    "invalid-lineup",
    `A slot must be an ID, a name, an animal class, { animal, hp } or null, not ${show(reference)}.`,
  );
}

/** A starter as plain data. One that its name would not bring back is marked, so that {@link readTeam} refuses it. */
export function writeSlot(starter: Starter | undefined): string | WoundedSlot<string> | null {
  if (!starter) return null;
  const { name, breed, isImpostor, hp = breed.maxHp } = starter;
  return hp === breed.maxHp && !isImpostor ? name : { animal: name, hp, ...(isImpostor && { unregistered: true }) };
}
