// Battles in a table or in free text: one to a row, or one in all.
import { parseLineup, parseTeam, WarError, type NamedSlot, type Registry } from "@war/core";
import { textOf, type Chunks } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { attempt } from "./attempt.ts";
import { animalTexts, type Entry } from "./entry.ts";
import { isSlot } from "./slots.ts";
import { readTable } from "./table.ts";

/** The rows that should hold battles. `chosen` says where a table has its animals. */
export function battleRows(chunks: Chunks, registry: Registry, chosen?: readonly string[]): AsyncGenerator<Entry> {
  return readTable(chunks, { versions: [registry], rules: registry.rules, teams: 2, chosen });
}

/** The two teams of a row that holds a whole battle. */
export function readBattle(entry: Entry, registry: Registry): NamedSlot[][] {
  const text = textOf(entry);
  const [first = text, second] = animalTexts(entry, 2, registry) ?? [];
  if (second !== undefined) return [parseTeam(first, registry, 1), parseTeam(second, registry, 2)];
  const teams = parseLineup(first, registry);
  const { cells, header, number } = entry;
  // A run of two or four IDs is too common to be worth a note.
  if (!header && cells.length > 4 && cells.every((cell, at) => cell === `${at + Number(cells[0])}`))
    note(`Line ${number} counts upwards, as a header might. It is played as a battle.`);
  return teams;
}

/** Reads a text that holds one battle: on one row, with a team to a row or to a column, or in free form. */
export async function readLineup(text: string, registry: Registry, chosen?: readonly string[]): Promise<NamedSlot[][]> {
  const { teamSize } = registry.rules;
  const entries: Entry[] = [];
  for await (const entry of battleRows([text], registry, chosen)) entries.push(entry);
  const [first] = entries;
  if (first && entries.length === 1) return readBattle(first, registry);
  if (first && entries.every((entry) => attempt(() => readBattle(entry, registry)))) {
    const problem = `A battle needs ${2 * teamSize} animals, but got ${2 * teamSize * entries.length} on ${entries.length} lines.`;
    throw new WarError("invalid-lineup", `${problem} For one battle a line, add --batch.`);
  }

  const rows = entries.map((entry) => animalTexts(entry, 2, registry) ?? [textOf(entry)]);
  const isPair = (cells: readonly string[]): boolean =>
    cells.length === 2 && cells.every((cell) => isSlot(cell, registry));
  if (first?.header && rows.every(isPair))
    return ([1, 2] as const).map((side) => parseTeam(rows.map((pair) => pair[side - 1]).join(","), registry, side));
  // Two rows of two are how teams of two are usually written.
  if (teamSize > 2 && rows.length === teamSize && entries.every(({ cells }) => isPair(cells.filter(Boolean))))
    note('The animals are read row by row. If each column is a team, put "Player 1, Player 2" above them.');
  return parseLineup(rows.map((row) => row.join(",")).join("\n"), registry);
}
