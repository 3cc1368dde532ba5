// Finds the header of a sheet, and the rows under it that are cards.
import { printable, WarError } from "@war/core";
import { beginsSentence } from "../language/sentences.ts";
import { cellsOf, isBlank, neverClosed, type Cell } from "./cells.ts";
import { columnLike, COLUMNS, columnsOf, columnTitled, REQUIRED, type Column } from "./columns.ts";
import { isHeading, isTotal, mayBeTotal } from "./headings.ts";
import { isKindOrTier, readOtherCells, type OtherCells } from "./other-columns.ts";
import { quoted } from "./strays.ts";

/** One card's cells. */
export interface Row extends OtherCells {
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
  const columns = columnsOf(header);
  const twice = columns.findIndex((column, at) => column && columns.indexOf(column) < at);
  if (twice >= 0) {
    const both = header.filter((_, at) => columns[at] === columns[twice]).map(quoted);
    throw refusal(`The columns ${both.join(" and ")} mean the same. Rename or remove one.`);
  }
  const byColumn = <Value>(values: readonly Value[]): Partial<Record<Column, Value>> =>
    Object.fromEntries(columns.flatMap((column, at) => (column && at < values.length ? [[column, values[at]]] : [])));

  const filled = below.flatMap((all, at): Row[] => {
    const [number, cells] = [index + at + 2, byColumn(all)];
    if (all.some((cell, place) => holdsCard(cell, place, columns, delimiter))) throw neverClosed(number);
    const repeatsHeader = REQUIRED.every((column) => columnsOf([cells[column] ?? { text: "" }])[0] === column);
    if (repeatsHeader || Object.values(cells).every(isBlank)) return [];
    const untitled = all.filter((cell, place) => cell.text && !header[place]?.text);
    const beyond = all.slice(header.length).filter((cell) => cell.text);
    return [{ number, cells, all, columns, untitled, beyond, ...readOtherCells(header, columns, all) }];
  });
  const headings = new Set(filled.filter((row) => !row.isItem && (isHeading(row) || isTotal(row))));
  const rows = filled.filter((row) => !headings.has(row));
  if (rows.length > MOST_ANIMALS) throw tooLarge(`has ${rows.length} animals, and may have 5,000`);
  if (rows.length === 0) throw refusal("It has a header, but no animals under it.");
  const notes = notesOn(header, columns, rows, [...headings]).map(printable);
  return { delimiter, header, titles: byColumn(header.map((cell) => cell.text)), rows, notes };
}

function notesOn(header: readonly Cell[], columns: Row["columns"], rows: Row[], headings: Row[]): string[] {
  // A description may well repeat its card's ability.
  const isUnplayed = ({ all, cells }: Row, at: number): boolean =>
    (!columns[at] || isBlank(cells.ability)) && beginsSentence(all[at]?.text ?? "");
  const unplayed = header.filter(({ text }, at) => text && rows.some((row) => isUnplayed(row, at)));
  const remedy = columns.includes("ability") ? "move them to the Ability column" : 'retitle the column "Ability"';
  const isOwn = ({ text }: Cell): boolean => !isKindOrTier(text) || rows.some(({ own }) => Object.hasOwn(own, text));
  const others = header.filter((cell, at) => cell.text && !columns[at] && !unplayed.includes(cell) && isOwn(cell));
  const withHint = (title: Cell): string => {
    const meant = columnLike(title.text, columns);
    return quoted(title) + (meant ? ` (did you mean "${COLUMNS[meant][0]}"?)` : "");
  };
  const listed = (words: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${words}: ${items.join(", ")}.`] : [];
  const named = ({ number, all, cells }: Row): string =>
    `${number} (${(cells.name?.text ? cells.name : all.find(({ text }) => text))?.text.slice(0, 40) ?? ""})`;
  return [
    ...unplayed.map((title) => `The sentences under ${quoted(title)} are not played. To play them, ${remedy}.`),
    ...listed("These columns are your own, and are left alone", others.map(withHint)),
    ...listed("These rows are taken for headings or totals, not animals", headings.map(named)),
    ...listed(
      'These rows are taken for animals, unless you end their names in "total"',
      rows.filter((row) => !row.isItem && mayBeTotal(row)).map(named),
    ),
    ...listed(
      "These rows are taken for animals, not items, since they have HP and damage",
      rows.filter(({ saysItem, isItem }) => saysItem && !isItem).map(named),
    ),
  ];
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

/** The header is the first row with all the required titles, under whichever delimiter gives it. Stand-ins come second. */
function findHeader(text: string): { delimiter: string; index: number } {
  const readings = DELIMITERS.flatMap((delimiter) =>
    cellsOf(text.slice(0, 100_000), delimiter, MOST_TITLE_ROWS).rows.map((row, index, rows) => {
      const columns = columnsOf(row);
      const lacking = REQUIRED.filter((column) => !columns.includes(column));
      const hasStandIn = row.some((cell, at) => columns[at] && !columnTitled(cell.text));
      const titles = row.filter((cell) => /\p{L}/u.test(cell.text));
      return { delimiter, index, rows, columns, lacking, hasStandIn, titles };
    }),
  ).sort((a, b) => a.index - b.index);
  const whole = readings.filter(({ lacking }) => lacking.length === 0);
  const found = whole.find(({ hasStandIn }) => !hasStandIn) ?? whole[0];
  if (found) return found;

  const [best] = readings.sort((a, b) => a.lacking.length - b.lacking.length || b.titles.length - a.titles.length);
  const wanted = `a column titled ${(best?.lacking ?? REQUIRED).map((column) => COLUMNS[column].join(" or ")).join(", one titled ")}`;
  if (!best || best.titles.length < 2) throw refusal(`It needs a header with ${wanted}.`);
  const { index, rows, columns, lacking, titles } = best;
  const advice = lacking.flatMap((column) => {
    const likeliest = likeliestTitles(column, columns, rows.slice(index)).map(quoted).join(" or ");
    return likeliest ? ` For ${COLUMNS[column][0]}, retitle the likeliest: ${likeliest}.` : [];
  });
  const shown = titles.slice(0, 40).map(quoted).join(", ");
  throw refusal(`The header in row ${index + 1} lacks ${wanted}. Its titles are ${shown}.${advice.join("")}`);
}

/** The titles that are like a column's, or else those over what it holds: words for Name, and numbers for the rest. */
function likeliestTitles(column: Column, columns: Row["columns"], [header = [], ...below]: Cell[][]): Cell[] {
  const alike = header.filter(({ text }, at) => !columns[at] && columnLike(text, columns) === column);
  const holdsIt = (at: number): boolean =>
    below.some((row) => (column === "name" ? /^\p{L}/u : /^\d+$/).test(row[at]?.text ?? ""));
  return (alike.length > 0 ? alike : header.filter(({ text }, at) => text && !columns[at] && holdsIt(at))).slice(0, 5);
}

function refusal(message: string): WarError {
  return new WarError("invalid-file", printable(message));
}

function tooLarge(problem: string): WarError {
  return new WarError("too-large", `It ${problem}. Split it into several sheets.`);
}
