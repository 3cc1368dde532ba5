import { parseLineup, WarError, type NamedSlot, type Registry } from "@war/core";
import { note } from "../io/output.ts";
import { attempt } from "./attempt.ts";
import { animalCells, animalText, asWritten, readBattle } from "./entry.ts";
import { isSlot } from "./slots.ts";
import { LineupTable } from "./table.ts";

/** Reads a text that holds one battle: on one row, with a team to a row or to a column, or in free form. */
export function readLineup(text: string, registry: Registry, columns?: readonly string[]): NamedSlot[][] {
  const table = new LineupTable(registry, columns);
  const { teamSize, minTeamSize } = registry.rules;
  const entries = [...table.push(text), ...table.end()];
  const [first] = entries;
  if (first && entries.length === 1) return readBattle(first, registry);
  if (first && entries.every((entry) => attempt(() => readBattle(entry, registry)))) {
    throw new WarError(
      "invalid-lineup",
      `A battle needs ${2 * teamSize} animals, but got ${2 * teamSize * entries.length} on ${entries.length} lines. For one battle a line, add --batch.`,
    );
  }

  const rows = entries.map((entry) => ({ entry, cells: animalCells(entry, registry) }));
  const pairs = rows.map(({ entry, cells }) => cells ?? entry.cells.filter(Boolean));
  const isPair = (cells: readonly string[]): boolean =>
    cells.length === 2 && cells.every((cell) => isSlot(cell, registry));
  const fewest = first?.header ? minTeamSize : teamSize;
  if (pairs.length >= fewest && pairs.length <= teamSize && pairs.every(isPair)) {
    const column = (side: number): string => pairs.map((pair) => asWritten(pair[side] ?? "", registry)).join(",");
    if (first?.header) return parseLineup(`${column(0)}\n${column(1)}`, registry);
    // Two rows of two are how teams of two are usually written.
    if (teamSize > 2)
      note('The animals are read row by row. If each column is a team, put "Player 1, Player 2" above them.');
  }
  return parseLineup(rows.map(({ entry, cells }) => animalText(entry, cells, registry)).join("\n"), registry);
}
