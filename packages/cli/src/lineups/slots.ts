// Slots as cells and as JSON: `Ant`, `Ant+Honey`, `empty`.
import { parseSlot, parseTrait, type Registry } from "@war/core";
import { attempt } from "./attempt.ts";

export const VERSUS = /^(?:vs\.?|versus)$/i;
const EMPTY = /^(?:empty|null)$/i;

/** Whether a cell is meant as one slot. One with a misspelt item counts, so that it is refused and not taken for a name. */
export function isSlot(cell: string, registry: Registry): boolean {
  return EMPTY.test(cell) || animalIn(cell, registry) !== undefined;
}

/** The part of a cell that names its one animal, without the items. */
export function animalIn(cell: string, registry: Registry): string | undefined {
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

/** A team's columns, less the empty ones at its end if the rules allow a short team. */
export function usedColumns(columns: readonly number[], cells: readonly string[], { rules }: Registry): number[] {
  const length = rules.minTeamSize < rules.teamSize ? columns.findLastIndex((at) => cells[at]) + 1 : columns.length;
  return columns.slice(0, Math.max(1, length));
}
