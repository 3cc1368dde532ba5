import { parseLineup, parseTeam, printable, WarError, type NamedSlot, type Registry } from "@war/core";
import { lineTooLong } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { columnsOf } from "./columns.ts";
import { animalIn, usedColumns, VERSUS } from "./slots.ts";
import { SPREADSHEET_ERROR, type Entry } from "./table.ts";

/** The two teams of an entry that holds a whole battle. */
export function readBattle(entry: Entry, registry: Registry): NamedSlot[][] {
  const { teamSize } = registry.rules;
  const cells = animalCells(entry, registry);
  if (cells?.length === 2) return cells.map((cell, side) => parseTeam(cell, registry, side === 0 ? 1 : 2));
  const teams = parseLineup(animalText(entry, cells, registry), registry);
  const { cells: written, header, number } = entry;
  const countsUp =
    written.length === 2 * teamSize && written.every((cell, at) => cell === `${at + Number(written[0])}`);
  // A run of two or four IDs is too common to be worth a note.
  if (!header && countsUp && teamSize > 2)
    note(`Line ${number} counts upwards, as a header might. It is played as a battle.`);
  return teams;
}

/** An entry's animals as text for `parseLineup`, given its {@link animalCells}. */
export function animalText(entry: Entry, cells: readonly string[] | undefined, registry: Registry): string {
  return cells?.map((cell) => asWritten(cell, registry)).join(",") ?? entry.text ?? "";
}

/** Quotes a cell or an argument that is one name with a separator in it. */
export function asWritten(text: string, registry: Registry): string {
  const hasSeparator = (name = ""): boolean => /[,;|[\]\n]./.test(name);
  return hasSeparator(text) && hasSeparator(animalIn(text, registry)) ? `"${text.replace(/["\n]/g, " ")}"` : text;
}

/** The cells that the header points to, or `undefined` if the whole entry is animals. A missing animal is refused. */
export function animalCells(entry: Entry, registry: Registry): string[] | undefined {
  const { teamSize, minTeamSize } = registry.rules;
  const { text, cells, header, delimiter, number } = entry;
  if (text === undefined) throw lineTooLong();
  const refuse = (column: number, problem: string): never => {
    const title = header?.titles[column];
    throw new WarError("invalid-lineup", `Column ${column + 1}${title ? ` (${printable(title)})` : ""} ${problem}.`);
  };
  const check = (column: number): string => {
    const cell = cells[column] ?? "";
    if (SPREADSHEET_ERROR.test(cell)) refuse(column, `holds the spreadsheet error ${cell}`);
    return cell || refuse(column, "is an empty cell, where an animal should be");
  };

  const comment = cells.findIndex((cell, at) => at > 0 && cell.startsWith("#") && !SPREADSHEET_ERROR.test(cell));
  const filled = cells.flatMap((cell, at) => (cell && (comment < 0 || at < comment) ? [at] : []));
  const last = filled.at(-1) ?? 0;
  const width = Math.max(header?.titles.length ?? 0, ...(header?.columns ?? []).map((column) => column + 1));
  const hasVersus = cells.some((cell) => VERSUS.test(cell));
  // With no header, a row that is two teams wide is cut in the middle.
  const isPadded = minTeamSize < teamSize && !header && !hasVersus && comment < 0 && cells.length === 2 * teamSize;
  const columns =
    isPadded && cells.includes("") && cells[0] && cells[teamSize] ? [...cells.keys()] : columnsOf(header, entry);
  if (columns) {
    if (header && last >= width) refuse(last, "has no title, so the row does not fit the header");
    const team = (some: readonly number[]): string[] => usedColumns(some, cells, registry).map(check);
    if (columns.length === teamSize && teamSize > 2) return team(columns);
    if (columns.length !== 2 * teamSize || columns.every((column) => cells[column])) return columns.map(check);
    const sides = [columns.slice(0, teamSize), columns.slice(teamSize)];
    return sides.map((side) => animalText(entry, team(side), registry));
  }
  // Read whole, such a row would have its ID played as an animal.
  if (header?.name !== undefined && cells.length > 1 && delimiter === header.delimiter)
    refuse(header.name, "is no animal, and the header does not say which columns are. Name them with --columns");

  filled.forEach(check);
  // Empty cells may stand around the teams and between them.
  const isBetween = (count: number): boolean =>
    hasVersus && minTeamSize < teamSize
      ? [count - 1, count].some((at) => VERSUS.test(cells[filled[at] ?? -1] ?? ""))
      : count === teamSize || count === filled.length - teamSize;
  const gap = filled.find((column, at) => column < last && !cells[column + 1] && !isBetween(at + 1));
  if (gap === undefined || filled.length < minTeamSize) return undefined;
  if (delimiter !== "\t") check(gap + 1);
  // Tabs may only be lining the names up.
  note(`Line ${number} has an empty cell, which is skipped.`);
  return undefined;
}
