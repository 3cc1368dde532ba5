// Slots as cells and as JSON: `Ant`, `Ant+Honey`, `empty`.
import { parseLineup, parseSlot, parseTeam, parseTrait, type Registry } from "@war/core";
import { bonusAnimal } from "../bonus-hint.ts";
import { attempt, inSomeVersion, type Versions } from "./attempt.ts";

export const VERSUS = /^(?:vs\.?|versus)$/i;
const EMPTY = /^(?:empty|null)$/i;

/** Whether a cell is meant as one slot. One with a misspelt item counts, so that it is refused and not taken for a name. */
export function isSlot(cell: string, registry: Registry): boolean {
  return EMPTY.test(cell) || animalIn(cell, registry) !== undefined;
}

/** The part of a cell that names its one animal, without the items. */
function animalIn(cell: string, registry: Registry): string | undefined {
  const parts = cell.split("+");
  for (let length = parts.length; length > 0; length--) {
    const name = parts.slice(0, length).join("+");
    if (registry.findAnimal(name)) return name;
    const item = parts[length - 1]?.trim() ?? "";
    if (length > 1 && /[\s,;|]/.test(item) && !isTrait(item, registry)) return undefined;
  }
  return undefined;
}

/** Whether some text names a trait, whatever numbers follow. */
export function isTrait(text: string, { traits }: Registry): boolean {
  const key = (name: string): string => name.toLowerCase().replace(/:.*|[\s_-]/g, "");
  return traits.some(({ name }) => key(name) === key(text)) || attempt(() => parseTrait(text, traits)) !== undefined;
}

/** A team from JSON, with any `"Ant+Honey"` or `"empty"` read as in a line-up. Anything else is left for the library to judge. */
export function withTypedSlots<Team>(team: Team, registry: Registry): Team {
  if (!Array.isArray(team)) return team;
  const isTyped = (slot: unknown): slot is string =>
    typeof slot === "string" && (slot.includes("+") || EMPTY.test(slot));
  return team.map((slot: unknown) => (isTyped(slot) ? parseSlot(slot, registry) : slot)) as Team;
}

/** Whether a text starts with a `#` that is no part of a name, as it is of `#1 Fan`. */
export function startsComment(text: string, versions: Versions): boolean {
  const startsWithName = ({ animals }: Registry): boolean =>
    animals.some(
      ({ name }) => text.toLowerCase().startsWith(name.toLowerCase()) && !/^\w/.test(text.slice(name.length)),
    );
  return text.startsWith("#") && !versions.some(startsWithName);
}

/** Quotes a cell or an argument that is one name with a separator in it. */
export function asWritten(text: string, registry: Registry): string {
  const hasSeparator = (name = ""): boolean => /[,;|[\]\n]./.test(name);
  return hasSeparator(text) && hasSeparator(animalIn(text, registry)) ? `"${text.replace(/["\n]/g, " ")}"` : text;
}

/** How many animals some cells hold. The number in "Player 1" is none, so most of a cell's words must be for any to count. */
export function countAnimals(cells: readonly string[], versions: Versions): number {
  const isAnimal = (text: string): boolean =>
    versions.some((registry) => isSlot(text, registry)) || bonusAnimal(text) !== undefined;
  const count = (cell: string): number => {
    if (isAnimal(cell)) return 1;
    const words = cell.split(/[\s,;|]+/).filter(Boolean);
    const { length } = words.filter(isAnimal);
    if (2 * length > words.length || words.length === 1) return length;
    // Names may have several words.
    const read = (registry: Registry): unknown[] =>
      attempt(() => parseTeam(cell, registry)) ?? parseLineup(cell, registry).flat();
    return attempt(() => inSomeVersion(versions, read))?.length ?? 0;
  };
  return cells.filter(Boolean).reduce((sum, cell) => sum + count(cell), 0);
}
