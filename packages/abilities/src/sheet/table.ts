// Finds the header of a sheet, and the rows under it that are animals.
import { nearestName, printable, WarError } from "@war/core";
import { cellsOf, type Cell } from "./cells.ts";
import { COLUMNS, columnTitled, REQUIRED, type Column } from "./columns.ts";

/** One animal's cells. */
export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: Readonly<Partial<Record<Column, Cell>>>;
  /** Whether it has more cells than the header, as when a comma was typed in a cell without quotes. */
  readonly overflows: boolean;
}

export interface Table {
  readonly delimiter: string;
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
const SUMMARY = /^(?:(?:grand )?totals?|sum|average)\W*$/i;

export function readTable(text: string): Table {
  checkText(text);
  const { delimiter, index } = findHeader(text);
  const [header = [], ...below] = cellsOf(text, delimiter, MOST_LINES).slice(index);
  const columns = header.map((cell) => columnTitled(cell.text));
  const twice = columns.findIndex((column, at) => column && columns.indexOf(column) < at);
  if (twice >= 0) {
    const both = header.filter((_, at) => columns[at] === columns[twice]).map((cell) => `"${cell.text}"`);
    throw refusal(`The columns ${both.join(" and ")} mean the same. Rename or remove one.`);
  }
  const byColumn = <Value>(values: readonly Value[]): Partial<Record<Column, Value>> =>
    Object.fromEntries(columns.flatMap((column, at) => (column && at < values.length ? [[column, values[at]]] : [])));

  const others = header.filter((cell, at) => cell.text && !columns[at]).map((cell) => describeOther(cell.text));
  const rows: Row[] = [];
  const headings: number[] = [];
  below.forEach((all, at) => {
    const [number, cells] = [index + at + 2, byColumn(all)];
    const filled = Object.values(cells).filter((cell) => cell.text);
    if (filled.length === 0 || REQUIRED.every((column) => columnTitled(cells[column]?.text ?? "") === column)) return;
    const isHeading =
      filled.length === 1 && filled[0] === all.find((cell) => cell.text) && /\D/.test(filled[0]?.text ?? "");
    if (isHeading || SUMMARY.test(cells.name?.text ?? "")) headings.push(number);
    else rows.push({ number, cells, overflows: all.slice(header.length).some((cell) => cell.text) });
  });
  if (rows.length > MOST_ANIMALS) throw tooLarge(`has ${rows.length} animals, and may have 5,000`);
  if (rows.length === 0) throw refusal("It has a header, but no animals under it.");
  const notes = [
    ...(others.length > 0 ? [`These columns are your own, and are left alone: ${others.join(", ")}.`] : []),
    ...(headings.length > 0
      ? [`These rows are taken for headings or totals, not animals: ${headings.join(", ")}.`]
      : []),
  ];
  return { delimiter, titles: byColumn(header.map((cell) => cell.text)), rows, notes: notes.map(printable) };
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
    openingRows(text, delimiter).map((row, index) => {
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

/** Under a wrong delimiter a quote may never close, so the text is cut short for as long as that happens. */
function openingRows(text: string, delimiter: string): Cell[][] {
  for (let most = MOST_TITLE_ROWS; most > 0; most >>= 1) {
    try {
      return cellsOf(text.slice(0, 100_000), delimiter, most);
    } catch (error) {
      if (!(error instanceof WarError)) throw error;
    }
  }
  return [];
}

function describeOther(title: string): string {
  const meant = nearestName(title, Object.values(COLUMNS).flat()) ?? (/^abilit/i.test(title) && "Ability");
  return `"${title.slice(0, 40)}"${meant ? ` (did you mean "${meant}"?)` : ""}`;
}

function refusal(message: string): WarError {
  return new WarError("invalid-file", printable(message));
}

function tooLarge(problem: string): WarError {
  return new WarError("too-large", `It ${problem}. Split it into several sheets.`);
}
