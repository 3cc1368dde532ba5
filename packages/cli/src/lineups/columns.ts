// Holds a header to the rows under it.
import { printable, WarError } from "@war/core";
import { note } from "../io/output.ts";
import type { Row } from "../io/rows.ts";
import { countAnimals, unmatchedColumns, type Header, type TableOptions } from "./header.ts";
import { isAside, plainWords } from "./titles.ts";

/** The header's columns, unless this row is plainly not laid out in them, and is read whole. */
export function columnsOf(header: Header | undefined, { cells, delimiter }: Row): readonly number[] | undefined {
  if (!header?.columns || header.isChosen) return header?.columns;
  const { columns, titles } = header;
  if (delimiter !== header.delimiter && (header.name === undefined || cells.length === 1)) return undefined;
  // "Player 1, Player 2" or "Name, Team" may also stand over a cell for each animal.
  const isSpread = columns.length <= 2 && cells.slice(titles.length).some((cell) => cell && !cell.startsWith("#"));
  const isMerged = columns.length === 1 && titles[(columns[0] ?? 0) + 1] === "" && cells[(columns[0] ?? 0) + 1];
  return isSpread || isMerged ? undefined : columns;
}

/** Says which columns are played, given the first row under a header. A table with a second reading is refused. */
export function confirmHeader(header: Header, first: Row, options: TableOptions): void {
  const { line, titles, columns, isChosen } = header;
  const { registry, teams } = options;
  const { teamSize } = registry.rules;
  const list = (some: readonly number[]): string => some.map((at) => titles[at] || `column ${at + 1}`).join(", ");
  if (options.columns && !columns) throw unmatchedColumns(options.columns, titles.length);

  const others = titles.flatMap((title, at) =>
    title && at !== header.name && !isAside(plainWords(title)) ? [at] : [],
  );
  const played = columnsOf(header, first);
  const rivals = others.filter((at) => !played?.includes(at) && countAnimals(first.cells[at] ?? "", registry) > 0);
  const spare = rivals.reduce((sum, at) => sum + countAnimals(first.cells[at] ?? "", registry), 0);
  const isWide = header.delimiter !== " " && others.length > teams * teamSize;
  if (!isChosen && (played ? spare >= teamSize : !columns && isWide)) {
    const choices = list(played ? [...played, ...rivals].sort((a, b) => a - b) : others);
    throw new WarError(
      "invalid-file",
      printable(
        `The header on line ${line ?? 1} can be read in more than one way: the animals may be in ${choices}. Name their columns, in playing order, with --columns.`,
      ),
    );
  }
  const reading = played
    ? `Playing ${list(played)}.`
    : `Playing every column${header.name === undefined ? "" : ` but ${list([header.name])}`}.`;
  note(printable(line === undefined ? reading : `Line ${line} is taken as a header. ${reading}`));
}
