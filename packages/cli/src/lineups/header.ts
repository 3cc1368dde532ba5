// The header of a table of teams or battles: whether a row is one, and which columns it has us play.
import { parseTeam, printable, WarError, type Registry } from "@war/core";
import { bonusAnimal } from "../bonus-hint.ts";
import type { Row } from "../io/rows.ts";
import { attempt } from "./attempt.ts";
import { isSlot } from "./slots.ts";
import { ALL_ANIMALS, animalColumns, isAside, nameColumn, plainWords } from "./titles.ts";

/** What a reader wants of a table. */
export interface TableOptions {
  readonly registry: Registry;
  /** How many teams a row holds. */
  readonly teams: 1 | 2;
  /** The user's `--columns`: titles, or numbers from 1. */
  readonly columns?: readonly string[] | undefined;
}

/** What a row of titles says about the columns under it. */
export interface Header {
  /** `undefined` where `--columns` gives numbers, and the table has no titles. */
  readonly line: number | undefined;
  readonly titles: readonly string[];
  readonly delimiter: string;
  /** The columns that hold animals, in playing order. `undefined` if the titles do not say. */
  readonly columns: readonly number[] | undefined;
  /** Whether the user chose the columns. */
  readonly isChosen: boolean;
  /** The column that names each row. */
  readonly name: number | undefined;
}

const TITLE_WORD = /\b(?:line ?up|teams?|players?|animals?|slot|position|pick)\b/;

/** Reads a row as titles, if it has no animal in it. */
export function readHeader(row: Row, options: TableOptions): Header | undefined {
  const { registry, teams, columns: chosen } = options;
  const { cells, delimiter, number } = row;
  const titles = cells.map(plainWords);
  const { teamSize } = registry.rules;
  const offered = animalColumns(titles, { teams, teamSize });
  const size = teams * teamSize;
  const named = nameColumn(titles, teams);

  // Bare numbers are positions in "Name, 1, 2, 3", and otherwise animals' IDs.
  const arePositions =
    named !== undefined && offered.every((at, index) => cells[at] === `${index + Number(cells[offered[0] ?? 0])}`);
  const words = delimiter === " " ? cells.join(" ").split(/(?<!player|team|side) /i) : cells;
  if (words.some((word, at) => countAnimals(word, registry) > 0 && !(arePositions && offered.includes(at))))
    return undefined;
  // Prose is no header, and nor are repeated names, which are likelier the animals of a plugin that was left out.
  const filled = words.filter(Boolean).map(plainWords);
  const isTable = delimiter === " " ? filled.every((word) => /\d|^.$/.test(word) || isAside(word)) : filled.length > 1;
  const isDistinct = new Set(filled).size === filled.length;
  if (
    !(isTable && isDistinct) &&
    !(filled.some((word) => TITLE_WORD.test(word)) && (delimiter !== " " || filled.length <= 2))
  )
    return undefined;

  // A team's name needs no title that we know, if it stands before the animals.
  const isNameFirst = teams === 1 && named === undefined && offered.length === size + 1 && !/\d/.test(titles[0] ?? "");
  const found = isNameFirst ? offered.slice(1) : offered;
  const fits =
    [teams, teamSize, size - 1, size].includes(found.length) || ALL_ANIMALS.test(found.map((at) => titles[at]).join());
  const isSure = fits && found.length > 0 && words.length === cells.length;
  const columns = chosen ? findColumns(chosen, cells) : isSure ? found : undefined;
  const free = titles.findIndex((_, at) => !columns?.includes(at));
  const unnamed = columns && (teams === 1 ? free >= 0 && !isAside(titles[free] ?? "") : free === 0 && !titles[0]);
  const name = named !== undefined && !columns?.includes(named) ? named : unnamed ? free : undefined;
  return { line: number, titles: cells, delimiter, columns, isChosen: chosen !== undefined, name };
}

/** Stands in for the header of a table that has none, if the user chose its columns. */
export function untitledHeader({ cells, delimiter }: Row, { columns: chosen }: TableOptions): Header | undefined {
  if (!chosen) return undefined;
  const titles = cells.map(() => "");
  const columns = findColumns(chosen, titles);
  if (!columns) throw unmatchedColumns(chosen, cells.length);
  return { line: undefined, titles, delimiter, columns, isChosen: true, name: undefined };
}

function findColumns(chosen: readonly string[], titles: readonly string[]): number[] | undefined {
  const columns = chosen.map((wanted) => {
    const matches = titles.flatMap((title, at) => (title.toLowerCase() === wanted.toLowerCase() ? [at] : []));
    if (matches.length > 0) return matches.length === 1 ? (matches[0] ?? -1) : -1;
    return /^\d+$/.test(wanted) ? Number(wanted) - 1 : -1;
  });
  return columns.every((column) => column >= 0 && column < titles.length) ? columns : undefined;
}

/** The number in "Player 1" is no animal, so most of a cell's words must be animals for any to count. */
export function countAnimals(cell: string, registry: Registry): number {
  const isAnimal = (text: string): boolean => isSlot(text, registry) || bonusAnimal(text) !== undefined;
  if (!cell) return 0;
  if (isAnimal(cell)) return 1;
  const words = cell.split(/[\s,;|]+/);
  const { length } = words.filter(isAnimal);
  return 2 * length > words.length ? length : (attempt(() => parseTeam(cell, registry))?.length ?? 0);
}

/** The refusal of a `--columns` that a table of this width does not have. */
export function unmatchedColumns(chosen: readonly string[], width: number): WarError {
  const advice = `Give titles that its header has once, or numbers from 1 to ${width}.`;
  return new WarError(
    "invalid-argument",
    printable(`--columns ${chosen.join(",")} does not match this table. ${advice}`),
  );
}
