// A file of named teams: JSON, or a team a row with its name first.
import { parseTeam, WarError, type Registry } from "@war/core";
import type { Entrant } from "@war/lab";
import { inFile } from "../io/failure.ts";
import { readText, sourceName } from "../io/input.ts";
import { parseTypedJson } from "../io/json.ts";
import { lineTooLong } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { RowReader, type Row } from "../io/rows.ts";
import { readTitles, type Columns } from "./entrant-header.ts";
import { asWritten } from "./entry.ts";

/** A row's team, and its name if it has one. */
interface Reading {
  readonly name?: string | undefined;
  readonly team: string[];
  /** Whether its name is a first cell that nothing marks as one. */
  readonly isNameGuessed?: boolean;
}

const MAX_MEGABYTES = 1;
const MAX_TITLE_ROWS = 2;
const LABELLED = /^([^:,;\t]+):(.+)$/;

export async function readEntrants(path: string, registry: Registry): Promise<Entrant[] | Record<string, string[]>> {
  const [text, name] = [await readText(path, MAX_MEGABYTES), sourceName(path)];
  if (/^\s*[[{]/.test(text)) {
    const json = (await parseTypedJson(text, name)) as { teams?: Entrant[] };
    return json.teams ?? (json as Entrant[]);
  }
  const reader = new RowReader();
  const rows = [...reader.push(text), ...reader.end()].filter(({ text = "" }) => !/^\s*#\s|^[\s|:-]+$/.test(text));
  const { start, columns } = findHeader(rows, registry) ?? { start: 0 };
  for (const [at, { number }] of rows.slice(0, start).entries())
    note(`Line ${number} of ${name} is taken for ${at === start - 1 ? "its header" : "a title"}.`);

  const place = ({ number }: Row): string => `${name}, line ${number}`;
  const readings = rows.slice(start).map((row) => ({
    row,
    ...inFile(place(row), () => (columns ? readUnder(columns, row, registry) : readAlone(row, registry))),
  }));
  // Among named rows, "2, Cat, Cat" may be a team called 2 that is an animal short.
  const unnamed = readings.some(({ isNameGuessed }) => isNameGuessed) && readings.find(({ name }) => !name);
  if (unnamed) throw refusal(`In ${place(unnamed.row)}: This team lacks a name or an animal, which other lines have.`);
  return readings.map(({ name, team }, index) => ({ name: name?.normalize() ?? `Team ${index + 1}`, team }));
}

/** A header may stand under titles, but never under a team. `start` is the index of the row after it. */
function findHeader(rows: readonly Row[], registry: Registry): { start: number; columns: Columns } | undefined {
  for (const [at, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const columns = LABELLED.test(row.text ?? "") ? undefined : readTitles(row, registry);
    if (columns) return { start: at + 1, columns };
    if (attempt(() => readAlone(row, registry))) break;
  }
  return undefined;
}

function readUnder(columns: Columns, row: Row, registry: Registry): Reading {
  const { text, cells } = row;
  if (text === undefined) throw lineTooLong();
  const name = columns.name === undefined ? undefined : cells[columns.name];
  if (columns.name !== undefined && !name) throw refusal("This team has no name.");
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

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof WarError) return undefined;
    throw error;
  }
}

function refusal(message: string): WarError {
  return new WarError("invalid-lineup", message);
}
