// Teams, from what a caller gives to what a battle starts with, and back to plain data.
import { refuseOtherCopy } from "../../../brand.ts";
import { isList, isRecord } from "../../../checks.ts";
import { placed, WarError } from "../../../errors.ts";
import { plural, show } from "../../../text.ts";
import type { AnimalClass } from "../../plugin-api/animal.ts";
import type { Changes, UnitChanges } from "../../plugin-api/changes.ts";
import type { Rules } from "../../plugin-api/rules.ts";
import type { TeamNumber } from "../../plugin-api/team.ts";
import { isAnimalClass } from "../classes/link.ts";
import { ENTRANT_KEYS, type Ruleset, type Entrant } from "./ruleset.ts";

/** An ID, a name or a class. A class need not be registered. */
export type AnimalReference = number | string | AnimalClass;

/** One animal that differs from its species, as a wound, a level or an item makes it. */
export interface ChangedSlot<Reference = AnimalReference> extends UnitChanges {
  /** Which animal. */
  readonly animal: Reference;
}

/** What stands in one position at the start: an animal, a changed one, or `null` for nothing. */
export type Slot = AnimalReference | ChangedSlot | null;

/** A slot as plain data, with its animal's registered name. */
export type NamedSlot = string | ChangedSlot<string> | null;

/** A team at the start, by position. */
export type Starters = readonly (Entrant | undefined)[];

const CODE = "invalid-lineup";
const SLOT_KEYS = ["animal", ...ENTRANT_KEYS];

export function readTeam(ruleset: Ruleset, slots: unknown, number: TeamNumber): Starters {
  const { teamSize, minTeamSize, budget, closeRanks } = ruleset.rules;
  if (!isList(slots) || slots.length < minTeamSize || slots.length > teamSize) {
    const found = isList(slots) ? `has ${slots.length}` : `is ${show(slots)}`;
    const advice = isList(slots) && slots.length < teamSize ? " Use null for an empty position." : "";
    throw new WarError(CODE, `Team ${number} needs ${sizes(ruleset.rules, "slot")}, but ${found}.${advice}`);
  }
  const starters = new Array<Entrant | undefined>(teamSize);
  let count = 0;
  for (let position = 0; position < slots.length; position++) {
    const slot = slots[position];
    if (slot === null) continue;
    const starter = isRecord(slot)
      ? readChanged(ruleset, slot, number, position)
      : readAnimal(ruleset, slot, number, position);
    if (starter.breed.summonOnly)
      throw new WarError(CODE, `${starter.name} can only be summoned. Take it out of team ${number}.`);
    starters[closeRanks ? count : position] = starter;
    count++;
  }
  if (count === 0) throw new WarError(CODE, `Team ${number} has no animals. It needs at least one.`);
  for (let position = 0; position < teamSize; position++) {
    const starter = starters[position];
    if (starter !== undefined && starter.breed.maxPerTeam < teamSize) checkCopies(starter, starters, number);
  }
  if (budget !== undefined) checkBudget(starters, budget, number);
  return starters;
}

/** How many a team has, in words: "5 animals", or "1 to 5 animals". */
export function sizes({ teamSize, minTeamSize }: Rules, noun: string): string {
  return `${minTeamSize < teamSize ? `${minTeamSize} to ` : ""}${plural(teamSize, noun)}`;
}

function checkCopies({ name, breed: { maxPerTeam } }: Entrant, starters: Starters, number: TeamNumber): void {
  const count = starters.reduce((sum, other) => sum + (other?.name === name ? 1 : 0), 0);
  if (count > maxPerTeam)
    throw new WarError(CODE, `Team ${number} has ${count} of ${name}, but may have at most ${maxPerTeam}.`);
}

function checkBudget(starters: Starters, budget: number, number: TeamNumber): void {
  const cost = starters.reduce((sum, starter) => sum + (starter?.breed.cost ?? 0), 0);
  if (cost <= budget) return;
  const costs = starters.flatMap((starter) => (starter ? [`${starter.name} ${starter.breed.cost}`] : []));
  throw new WarError(
    CODE,
    `Team ${number} costs ${cost} (${costs.join(", ")}), which is over the budget of ${budget}.`,
  );
}

function readChanged(ruleset: Ruleset, slot: Record<string, unknown>, number: TeamNumber, position: number): Entrant {
  if (slot.unregistered) {
    throw new WarError(
      CODE,
      `This battle cannot be repeated: its ${show(slot.animal)} was a class that is not the registry's animal of that name. Register the class under a name of its own, and play again.`,
    );
  }
  if (slot.animal === undefined)
    throw new WarError(CODE, `${placeOf(number, position)}: a slot with changes needs an "animal".`);
  const entrant = readAnimal(ruleset, slot.animal, number, position);
  try {
    return ruleset.changed(entrant, slot, SLOT_KEYS);
  } catch (error) {
    throw placed(`${placeOf(number, position)} (${entrant.name})`, error, CODE);
  }
}

function placeOf(number: TeamNumber, position: number): string {
  return `Team ${number}, position ${position}`;
}

function readAnimal(ruleset: Ruleset, reference: unknown, number: TeamNumber, position: number): Entrant {
  try {
    return entrantOf(ruleset, reference);
  } catch (error) {
    throw placed(placeOf(number, position), error);
  }
}

function entrantOf(ruleset: Ruleset, reference: unknown): Entrant {
  if (typeof reference === "number" || typeof reference === "string") return ruleset.find(reference);
  if (isAnimalClass(reference)) return ruleset.fielded(reference);
  refuseOtherCopy(reference, show(reference));
  throw new WarError(
    CODE,
    `A slot must be an ID, a name, an animal class, { animal, …changes } or null, not ${show(reference)}.`,
  );
}

/** A starter as plain data. One that its name would not bring back is marked, so that {@link readTeam} refuses it. */
export function writeSlot(starter: Entrant | undefined): NamedSlot {
  if (!starter) return null;
  const { name, isImpostor, hp, maxHp, changes } = starter;
  if (hp === maxHp && !changes && !isImpostor) return name;
  const copy = JSON.parse(JSON.stringify(changes ?? {})) as Changes;
  return { animal: name, hp, ...copy, ...(isImpostor && { unregistered: true }) };
}
