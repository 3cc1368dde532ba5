// A team to a row, with its name first or under a header.
import { parseTeam, printable, WarError, type NamedSlot, type Registry } from "@war/core";
import { inFile } from "../io/failure.ts";
import { lineTooLong } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { RowReader, type Row } from "../io/rows.ts";
import { attempt } from "./attempt.ts";
import { columnsOf, confirmHeader } from "./columns.ts";
import { asWritten } from "./entry.ts";
import { readHeader, untitledHeader, type Header, type TableOptions } from "./header.ts";
import { isSlot, isTrait, usedColumns } from "./slots.ts";

/** A row's team, and its name if it has one. An empty cell for the name gives an empty name. */
interface Reading {
  readonly name?: string | undefined;
  readonly team: NamedSlot[];
  /** Whether its name is a first cell that nothing marks as one. */
  readonly isNameGuessed?: boolean;
}

/** One game, or several versions of it. A team need be legal in only one. */
export type Versions = readonly [Registry, ...Registry[]];

const MAX_TITLE_ROWS = 2;
const LABELLED = /^(?!\s*")([^:,;\t]+):(.+)$/;

/** The rows of a text as it arrives, without comments and Markdown's rules. */
export async function* rowsIn(chunks: AsyncIterable<string> | string[]): AsyncGenerator<Row, void> {
  const reader = new RowReader({ spansLines: true });
  const counts = ({ text = "" }: Row): boolean => !/^\s*#\s|^[\s|:-]+$/.test(text);
  for await (const chunk of chunks) yield* [...reader.push(chunk)].filter(counts);
  yield* [...reader.end()].filter(counts);
}

/** Reads teams as their rows arrive. `source` is what messages call the file, and `columns` says where it has its animals. */
export async function* readTeamRows(
  rows: AsyncGenerator<Row, void>,
  source: string,
  versions: Versions,
  columns?: readonly string[],
): AsyncGenerator<Reading & { readonly line: number }> {
  const opening: Row[] = [];
  while (opening.length < MAX_TITLE_ROWS + 2) {
    const { done, value } = await rows.next();
    if (done) break;
    opening.push(value);
  }
  // A row of animals that one version lacks may look like a header to it.
  const { start, header, options } = versions
    .map((registry): TableOptions => ({ registry, teams: 1, columns }))
    .map((each) => ({ ...findHeader(opening, each), options: each }))
    .reduce((best, other) => (other.start < best.start ? other : best));
  for (const { number } of opening.slice(0, start).slice(0, -1)) note(`Line ${number} is taken as a title.`);
  const first = opening[start];
  if (header && first) inFile(source, () => confirmHeader(header, first, options));

  let unnamed: number | undefined;
  let guess: string | undefined;
  for (const some of [opening.slice(start), rows]) {
    for await (const row of some) {
      // Files that were joined end to end repeat their header.
      if (row.text !== undefined && row.text === opening[start - 1]?.text) continue;
      const reading = inFile(`${source}, line ${row.number}`, () => readRow(row, header, versions));
      if (!reading.name) unnamed ??= row.number;
      if (reading.isNameGuessed)
        guess ??= `Line ${row.number} starts with "${printable(reading.name ?? "")}", which is taken as a name.`;
      // Among named rows, "2, Cat, Cat" may be a team called 2 that is an animal short. Or the name is a misspelt animal.
      if (guess && unnamed !== undefined)
        throw refusal(
          `In ${source}, line ${unnamed}: This team lacks a name or an animal, which other lines have. ${guess}`,
        );
      yield { ...reading, line: row.number };
    }
  }
}

/** An animal that one version lacks must not pass for the team's name, so a reading with no guess wins. */
function readRow(row: Row, header: Header | undefined, [first, ...others]: Versions): Reading {
  const read = (registry: Registry): Reading => (header ? readUnder(header, row, registry) : readAlone(row, registry));
  if (others.length === 0) return read(first);
  let guess: Reading | undefined;
  for (const registry of [first, ...others]) {
    const reading = attempt(() => read(registry));
    if (reading && !reading.isNameGuessed) return reading;
    guess ??= reading;
  }
  return guess ?? read(first);
}

/** Splits `Name: animals`, unless its colon is that of `Ant+Level:2`. */
function labelled({ text = "" }: Row, registry: Registry): { label: string; rest: string } | undefined {
  const [, label, rest] = LABELLED.exec(text) ?? [];
  if (!label || !rest) return undefined;
  const [, holder, item] = /([^\s|]*)\s*\+([^+]+)$/.exec(label) ?? [];
  const isItem = item && (isTrait(item, registry) || (/^\S/.test(rest) && isSlot(holder ?? "", registry)));
  return isItem && /^\s*(?:\w+=|-?\d)/.test(rest) ? undefined : { label: label.trim(), rest };
}

/** A header may stand under titles, but never under a team. `start` is the index of the row after it. */
function findHeader(rows: readonly Row[], options: TableOptions): { start: number; header: Header | undefined } {
  let found: { start: number; header: Header } | undefined;
  for (const [at, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const header = labelled(row, options.registry) ? undefined : readHeader(row, options);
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
  if (columns.animals && cells.slice(header.titles.length).some((cell) => cell && !cell.startsWith("#")))
    throw refusal("This row has more cells than the header has titles.");
  const filled = cells.flatMap((cell, at) => (cell && at !== columns.name ? [at] : []));
  const between = cells.flatMap((_, at) =>
    at !== columns.name && at >= (filled[0] ?? 0) && at <= (filled.at(-1) ?? -1) ? [at] : [],
  );
  const used = columns.animals && usedColumns(columns.animals, cells, registry);
  const gap = (used ?? between).find((column) => !cells[column]);
  // Tabs may only be lining the names up.
  if (gap !== undefined && (columns.animals || row.delimiter !== "\t"))
    throw refusal(`Column ${gap + 1} is an empty cell, where an animal should be.`);
  const animals = (used ?? filled).map((column) => cells[column] ?? "");
  return { name, team: teamOf(animals, row, registry) };
}

/** Reads a row that has no header: `Name: animals`, animals alone, or a name and then animals. */
function readAlone(row: Row, registry: Registry): Reading {
  if (row.text === undefined) throw lineTooLong();
  const { label, rest } = labelled(row, registry) ?? {};
  if (label !== undefined && rest) return { name: label || undefined, team: parseTeam(rest, registry) };
  const [first = "", ...others] = row.cells.filter(Boolean);
  const whole = (): NamedSlot[] => teamOf([first, ...others], row, registry);
  const team = others.length < registry.rules.teamSize && isSlot(first, registry) ? whole() : attempt(whole);
  return team ? { team } : { name: first, team: teamOf(others, row, registry), isNameGuessed: true };
}

function teamOf(cells: readonly string[], { delimiter }: Row, registry: Registry): NamedSlot[] {
  return parseTeam(cells.map((cell) => asWritten(cell, registry)).join(delimiter === " " ? " " : ","), registry);
}

function refusal(message: string): WarError {
  return new WarError("invalid-lineup", message);
}
