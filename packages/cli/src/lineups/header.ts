// Whether a row is a header, and whether the table under it can be read in only one way.
import { printable, WarError, type Rules } from "@war/core";
import { note } from "../io/output.ts";
import type { Row } from "../io/rows.ts";
import type { Versions } from "./attempt.ts";
import { countAnimals } from "./slots.ts";
import { animalColumns, isAside, isKnown, nameColumn, plainWords, where } from "./titles.ts";

/** What a reader wants of a table. */
export interface TableOptions {
  readonly versions: Versions;
  readonly rules: Rules;
  /** How many teams a row holds. */
  readonly teams: 1 | 2;
  /** The user's `--columns`: titles, or numbers from 1. */
  readonly chosen: readonly string[] | undefined;
}

export interface Header {
  /** There is none where `--columns` gives numbers, and the table has no titles. */
  readonly line?: number;
  readonly titles: readonly string[];
  /** How many of its cells are filled, or how far its animals reach if that is more. */
  readonly width: number;
  /** The columns that hold animals, in playing order. `undefined` if the titles leave that in doubt. */
  readonly columns: readonly number[] | undefined;
  /** The column that names each row. */
  readonly name?: number | undefined;
  /** Whether its titles play every column from left to right, as free text would be played. */
  readonly isBare?: boolean;
}

/** Reads a row as a header, if it has titles and no animal. */
export function readHeader({ number, text = "", cells, delimiter }: Row, options: TableOptions): Header | undefined {
  const { versions, rules, teams, chosen } = options;
  const titles = delimiter === " " ? cells.join(" ").split(/(?<!player|team|side) /i) : cells;
  const words = titles.map(plainWords);
  const filled = words.filter(Boolean);
  // "Pack: Elk, Emu" is a team.
  if (!areTitles(filled, delimiter) || (teams === 1 && titles[0]?.includes(":"))) return undefined;

  const columns = chosen ? findColumns(chosen, titles) : animalColumns(words, teams, rules.teamSize);
  // Bare numbers are positions in "Name, 1, 2, 3", and otherwise animals' IDs.
  const arePositions =
    words.some(isAside) && columns?.every((at, index) => titles[at] === `${index + Number(titles[columns[0] ?? 0])}`);
  if (countAnimals(arePositions ? [] : titles, versions) > 0) return undefined;
  // The comma in "Ewe, the Bold vs Gnat" parts no titles.
  if (/ vs /i.test(text) && countAnimals([text], versions) > 0) return undefined;

  const name = nameColumn(words, teams, columns);
  const isBare = !chosen && name === undefined && titles.every((title, at) => !title || columns?.[at] === at);
  const width = Math.max(filled.length, titles.findLastIndex((_, at) => columns?.includes(at)) + 1);
  return { line: number, titles, width, columns, name, isBare };
}

/** A title may have commas too. Of two rows the wider is the header, or else the one with titles that we know. */
export function isLikelier(later: Header, earlier: Header | undefined): boolean {
  const knows = ({ titles }: Header): boolean => titles.map(plainWords).some(isKnown);
  return !earlier || later.width > earlier.width || (later.width === earlier.width && knows(later) && !knows(earlier));
}

/** Prose is no header, and nor are repeated names, which are likelier the animals of a plugin that was left out. */
function areTitles(words: readonly string[], delimiter: string): boolean {
  if (delimiter !== " " && words.length > 1) return new Set(words).size === words.length || words.some(isKnown);
  return words.length > 0 && words.every((word) => /\d|^.$/.test(word) || isKnown(word));
}

/** Gives the header that holds from the first entry on, and says what it plays. A table with a second reading is refused. */
export function confirmHeader(found: Header | undefined, first: Row, options: TableOptions): Header | undefined {
  const { versions, rules, chosen } = options;
  const blanks = first.cells.map(() => "");
  const header: Header | undefined =
    found ?? (chosen && { titles: blanks, width: 0, columns: findColumns(chosen, blanks) });
  if (!header) return undefined;

  const { line, titles, columns } = header;
  const list = (some: readonly number[]): string => some.map((at) => titles[at] || `column ${at + 1}`).join(", ");
  if (chosen && !columns) {
    const problem = `--columns ${chosen.join(",")} does not match this table.`;
    const advice = `Give titles that its header has once, or numbers from 1 to ${titles.length}.`;
    throw new WarError("invalid-argument", printable(`${problem} ${advice}`));
  }
  const others = where(titles, (title, at) => title !== "" && !isAside(plainWords(title)) && (at > 0 || title !== "#"));
  const unplayed = first.cells.filter((_, at) => others.includes(at) && !columns?.includes(at));
  if (!columns || (!chosen && countAnimals(unplayed, versions) >= rules.teamSize)) {
    const problem = `The header on line ${line} can be read in more than one way: the animals may be in ${list(others) || "any column"}.`;
    throw new WarError("invalid-file", printable(`${problem} Name their columns, in playing order, with --columns.`));
  }
  const played = `Playing ${header.isBare ? "every column" : list(columns)}.`;
  note(printable(line ? `Line ${line} is taken as a header. ${played}` : played));
  return header;
}

function findColumns(chosen: readonly string[], titles: readonly string[]): number[] | undefined {
  const matches = chosen.map((wanted) => {
    const titled = where(titles, (title) => title.toLowerCase() === wanted.toLowerCase());
    return titled.length > 0 ? titled : where(titles, (_, at) => `${at + 1}` === wanted);
  });
  return matches.every(({ length }) => length === 1) ? matches.flat() : undefined;
}
