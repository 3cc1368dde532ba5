// Finds the header of a sheet, and the rows under it that are animals.
import { nearestName, printable, WarError } from "@war/core";
import { cellsOf, neverClosed, type Cell } from "./cells.ts";
import { COLUMNS, columnTitled, REQUIRED, type Column } from "./columns.ts";
import { headingsAmong, isNamedAsTotal } from "./headings.ts";

/** One animal's cells. */
export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: Readonly<Partial<Record<Column, Cell>>>;
  /** Every cell, from the left. */
  readonly all: readonly Cell[];
  /** What the header makes of each of them. */
  readonly columns: readonly (Column | undefined)[];
  /** The filled cells that are under no title. */
  readonly untitled: readonly Cell[];
  /** Those of them past the header's end, as when a comma was typed in a cell without quotes. */
  readonly beyond: readonly Cell[];
}

export interface Table {
  readonly delimiter: string;
  readonly header: readonly Cell[];
  /** Each column's title, as the sheet has it. */
  readonly titles: Readonly<Partial<Record<Column, string>>>;
  readonly rows: readonly Row[];
  /** What was passed over. */
  readonly notes: readonly string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_CHARACTERS = 2_000_000;
const MOST_ANIMALS = 5000;
/** A spreadsheet may save blank rows by the thousand. */
const MOST_LINES = 50_000;
const MOST_TITLE_ROWS = 20;

export function readTable(text: string): Table {
  checkText(text);
  const { delimiter, index } = findHeader(text);
  const read = cellsOf(text, delimiter, MOST_LINES);
  if (read.isCutShort) throw neverClosed(read.rows.length + 1);
  const [header = [], ...below] = read.rows.slice(index);
  const columns = header.map((cell) => columnTitled(cell.text));
  const twice = columns.findIndex((column, at) => column && columns.indexOf(column) < at);
  if (twice >= 0) {
    const both = header.filter((_, at) => columns[at] === columns[twice]).map((cell) => `"${cell.text}"`);
    throw refusal(`The columns ${both.join(" and ")} mean the same. Rename or remove one.`);
  }
  const byColumn = <Value>(values: readonly Value[]): Partial<Record<Column, Value>> =>
    Object.fromEntries(columns.flatMap((column, at) => (column && at < values.length ? [[column, values[at]]] : [])));

  const others = header.filter((cell, at) => cell.text && !columns[at]).map((cell) => describeOther(cell.text));
  const filled = below.flatMap((all, at): Row[] => {
    const [number, cells] = [index + at + 2, byColumn(all)];
    if (all.some((cell, place) => holdsCard(cell, place, columns, delimiter))) throw neverClosed(number);
    const isBlank = Object.values(cells).every((cell) => !cell.text);
    if (isBlank || REQUIRED.every((column) => columnTitled(cells[column]?.text ?? "") === column)) return [];
    const untitled = all.filter((cell, place) => cell.text && !header[place]?.text);
    return [{ number, cells, all, columns, untitled, beyond: all.slice(header.length).filter((cell) => cell.text) }];
  });
  const headings = headingsAmong(filled);
  const rows = filled.filter((row) => !headings.has(row));
  if (rows.length > MOST_ANIMALS) throw tooLarge(`has ${rows.length} animals, and may have 5,000`);
  if (rows.length === 0) throw refusal("It has a header, but no animals under it.");
  const listed = (words: string, items: readonly (string | number)[]): string[] =>
    items.length > 0 ? [`${words}: ${items.join(", ")}.`] : [];
  const numbers = (some: readonly Row[]): number[] => some.map(({ number }) => number);
  const notes = [
    ...listed("These columns are your own, and are left alone", others),
    ...listed(
      "These rows are taken for headings or totals, not animals",
      numbers(filled.filter((row) => headings.has(row))),
    ),
    ...listed("These rows are named as totals, but are taken for animals", numbers(rows.filter(isNamedAsTotal))),
  ];
  return { delimiter, header, titles: byColumn(header.map((cell) => cell.text)), rows, notes: notes.map(printable) };
}

/** Two stray quotes make one cell of the rows between them. It shows by a line with numbers where a card has them. */
function holdsCard({ text }: Cell, place: number, columns: Row["columns"], delimiter: string): boolean {
  const lines = text.split(/[\r\n]+/);
  const isCard = (line: string, at: number): boolean =>
    (["maxHp", "damage"] as const).every((column) =>
      /^\s*\d+\s*$/.test(line.split(delimiter)[columns.indexOf(column) - (at === 0 ? place : 0)] ?? ""),
    );
  return lines.length > 1 && lines.some(isCard);
}

function checkText(text: string): void {
  if (typeof text !== "string") throw refusal("A sheet must be given as text. Read the file as UTF-8.");
  if (/^(?:PK\p{Cc}{2}|\ufffd{2}\p{Cc})/u.test(text))
    throw refusal("It is a workbook, such as an .xlsx file. In your spreadsheet, save or export it as CSV.");
  if (text.length > MOST_CHARACTERS) throw tooLarge("is over the limit of 2,000,000 characters");
  if (text.split(/\r\n|[\r\n]/, MOST_LINES + 1).length > MOST_LINES)
    throw tooLarge("has over 50,000 rows, the blank included");
  if (text.includes("\0") || text.includes("\ufffd")) throw refusal('It is not UTF-8 text. Save it as "CSV UTF-8".');
}

/** The header is the first row with all the required titles, under whichever delimiter gives it. */
function findHeader(text: string): { delimiter: string; index: number } {
  const readings = DELIMITERS.flatMap((delimiter) =>
    cellsOf(text.slice(0, 100_000), delimiter, MOST_TITLE_ROWS).rows.map((row, index) => {
      const lacking = REQUIRED.filter((column) => !row.some((cell) => columnTitled(cell.text) === column));
      return { delimiter, index, lacking };
    }),
  );
  const [best] = readings.sort((a, b) => a.lacking.length - b.lacking.length || a.index - b.index);
  if (best?.lacking.length === 0) return best;
  const lacking = (best?.lacking ?? REQUIRED).map((column) => COLUMNS[column].join(" or "));
  const place =
    best && lacking.length < REQUIRED.length ? `The header in row ${best.index + 1} lacks` : "It needs a header with";
  throw refusal(`${place} a column titled ${lacking.join(", one titled ")}.`);
}

function describeOther(title: string): string {
  const withoutUnit = title.replace(/[([/:].*/s, "");
  const meant =
    nearestName(withoutUnit || title, Object.values(COLUMNS).flat()) ?? (/^abilit/i.test(title) && "Ability");
  return `"${title.slice(0, 40)}"${meant ? ` (did you mean "${meant}"?)` : ""}`;
}

function refusal(message: string): WarError {
  return new WarError("invalid-file", printable(message));
}

function tooLarge(problem: string): WarError {
  return new WarError("too-large", `It ${problem}. Split it into several sheets.`);
}
