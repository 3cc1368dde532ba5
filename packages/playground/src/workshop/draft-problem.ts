// What can be wrong with a draft, in the form's own words. The library's refusals speak of classes and keys.
import { printable } from "@war/core";
import { gameRegistry } from "../app/game.ts";
import { registryFor, type Draft } from "../app/roster.ts";

/** A species' numbers, with their labels and the least that each may be. */
export const NUMBERS = [
  { key: "maxHp", label: "Max HP", min: 1 },
  { key: "damage", label: "Damage", min: 0 },
  { key: "cost", label: "Cost", min: 0 },
] as const;

/** Why a new animal cannot have this name, beside the game's animals and the `others`. */
export function problemWithName(name: string, others: readonly Draft[]): string | undefined {
  if (typeof name !== "string" || /^\s*[-+]?[\d.\s]*$/.test(name))
    return "An animal needs a name that is not a number.";
  if (printable(name) !== name) return "A name must be one line of plain text.";
  const namesake =
    others.find((other) => other.name === name) ??
    registryFor({ bonus: true, drafts: soundDrafts(others) }).findAnimal(name);
  return namesake && `There is an animal named ${namesake.name} already.`;
}

/** Why a draft cannot join the game. It may come from a link, or from before the game's plugin was edited. */
export function problemWith(draft: Draft): string | undefined {
  const { name, isNew, changes } = draft;
  const badName = isNew && problemWithName(name, []);
  if (badName) return badName;
  if (!isNew && !gameRegistry(true).findAnimal(name)) return `This game has no ${name} to change.`;
  for (const { key, label, min } of NUMBERS) {
    const value = changes[key];
    const mayBeAbsent = !isNew || key === "cost";
    if (value === undefined ? !mayBeAbsent : !Number.isSafeInteger(value) || value < min)
      return `${name}: ${label} must be a whole number, ${min} or more.`;
  }
  try {
    registryFor({ bonus: true, drafts: [draft] });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The drafts that can join the game. The rest are kept, but sit out. */
export function soundDrafts(drafts: readonly Draft[]): Draft[] {
  return drafts.filter((draft) => !problemWith(draft));
}
