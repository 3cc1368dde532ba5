// A file of named teams: JSON, or a team a row with its name first.
import { parseTeam, WarError, type Registry } from "@war/core";
import type { Entrant } from "@war/lab";
import { inFile } from "../io/failure.ts";
import { readText, sourceName } from "../io/input.ts";
import { parseTypedJson } from "../io/json.ts";
import { lineTooLong } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { RowReader, type Row } from "../io/rows.ts";
import { attempt } from "./attempt.ts";
import { columnsOf, confirmHeader } from "./columns.ts";
import { asWritten } from "./entry.ts";
import { readHeader, untitledHeader, type Header, type TableOptions } from "./header.ts";

/** A row's team, and its name if it has one. */
interface Reading {
  readonly name?: string | undefined;
  readonly team: string[];
  /** Whether its name is a first cell that nothing marks as one. */
  readonly isNameGuessed?: boolean;
}

const MAX_MEGABYTES = 1;
const MAX_TITLE_ROWS = 2;
const LABELLED = /^(?!\s*")([^:,;\t]+):(.+)$/;

/** Reads a file of teams. `columns` says where a table has its animals. */
export async function readEntrants(
  path: string,
  registry: Registry,
  columns?: readonly string[],
): Promise<Entrant[] | Record<string, string[]>> {
  const [text, name] = [await readText(path, MAX_MEGABYTES), sourceName(path)];
  if (/^\s*[[{]/.test(text)) {
    const json = await parseTypedJson(text, name);
    return inFile(name, () => listedEntrants(json));
  }
  const reader = new RowReader({ spansLines: true });
  const rows = [...reader.push(text), ...reader.end()].filter(({ text = "" }) => !/^\s*#\s|^[\s|:-]+$/.test(text));
  const options: TableOptions = { registry, teams: 1, columns };
  const { start, header } = findHeader(rows, options);
  for (const { number } of rows.slice(0, start).slice(0, -1)) note(`Line ${number} is taken as a title.`);
  const first = rows[start];
  if (header && first) inFile(name, () => confirmHeader(header, first, options));

  const place = ({ number }: Row): string => `${name}, line ${number}`;
  const readings = rows.slice(start).map((row) => ({
    row,
    ...inFile(place(row), () => (header ? readUnder(header, row, registry) : readAlone(row, registry))),
  }));
  // Among named rows, "2, Cat, Cat" may be a team called 2 that is an animal short.
  const unnamed = readings.some(({ isNameGuessed }) => isNameGuessed) && readings.find(({ name }) => !name);
  if (unnamed) throw refusal(`In ${place(unnamed.row)}: This team lacks a name or an animal, which other lines have.`);
  return readings.map(({ name, team }, index) => ({ name: name?.normalize() ?? `Team ${index + 1}`, team }));
}

function listedEntrants(json: unknown): Entrant[] {
  const entries = (json as { teams?: unknown }).teams ?? json;
  const isTeamless = (entry: unknown): boolean =>
    typeof entry === "object" && !Array.isArray(entry) && !(entry && "team" in entry);
  const at = Array.isArray(entries) ? entries.findIndex(isTeamless) : -1;
  if (at >= 0)
    throw refusal(`Each entry needs a team, as in { "name": "Pack", "team": […] }, but entry ${at + 1} has none.`);
  return entries as Entrant[];
}

/** A header may stand under titles, but never under a team. `start` is the index of the row after it. */
function findHeader(rows: readonly Row[], options: TableOptions): { start: number; header: Header | undefined } {
  let found: { start: number; header: Header } | undefined;
  for (const [at, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const header = LABELLED.test(row.text ?? "") ? undefined : readHeader(row, options);
    // A title may have commas, but a row that fits the header above it is never a second header.
    if (found && (!header?.columns || (found.header.columns && row.cells.length <= found.header.titles.length))) break;
    if (header) found = { start: at + 1, header };
    else if (attempt(() => readAlone(row, options.registry))) break;
  }
  return found ?? { start: 0, header: rows[0] && untitledHeader(rows[0], options) };
}

function readUnder(header: Header, row: Row, registry: Registry): Reading {
  const { text, cells } = row;
  if (text === undefined) throw lineTooLong();
  const columns = { name: header.name, animals: columnsOf(header, row) };
  if (columns.name === undefined && !columns.animals) return readAlone(row, registry);
  const name = columns.name === undefined ? undefined : cells[columns.name];
  if (columns.name !== undefined && !name) throw refusal("This team has no name.");
  if (columns.animals && cells.slice(header.titles.length).some((cell) => cell && !cell.startsWith("#")))
    throw refusal("This row has more cells than the header has titles.");
  const filled = cells.flatMap((cell, at) => (cell && at !== columns.name ? [at] : []));
  const between = cells.flatMap((_, at) =>
    at !== columns.name && at >= (filled[0] ?? 0) && at <= (filled.at(-1) ?? -1) ? [at] : [],
  );
  const gap = (columns.animals ?? between).find((column) => !cells[column]);
  // Tabs may only be lining the names up.
  if (gap !== undefined && (columns.animals || row.delimiter !== "\t"))
    throw refusal(`Column ${gap + 1} is an empty cell, where an animal should be.`);
  const animals = (columns.animals ?? filled).map((column) => cells[column] ?? "");
  return { name, team: teamOf(animals, row, registry) };
}

/** Reads a row that has no header: `Name: animals`, animals alone, or a name and then animals. */
function readAlone(row: Row, registry: Registry): Reading {
  if (row.text === undefined) throw lineTooLong();
  const [, label, rest] = LABELLED.exec(row.text) ?? [];
  if (label && rest) return { name: label.trim(), team: parseTeam(rest, registry) };
  const [first = "", ...others] = row.cells.filter(Boolean);
  const whole = (): string[] => teamOf([first, ...others], row, registry);
  const team = others.length < registry.rules.teamSize && registry.findAnimal(first) ? whole() : attempt(whole);
  return team ? { team } : { name: first, team: teamOf(others, row, registry), isNameGuessed: true };
}

function teamOf(cells: readonly string[], { delimiter }: Row, registry: Registry): string[] {
  return parseTeam(cells.map((cell) => asWritten(cell, registry)).join(delimiter === " " ? " " : ","), registry);
}

function refusal(message: string): WarError {
  return new WarError("invalid-lineup", message);
}
