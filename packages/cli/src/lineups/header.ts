import { WarError, type Registry } from "@war/core";
import { bonusAnimal } from "../bonus-hint.ts";
import type { Row } from "../io/rows.ts";

/** What a row of titles says about the columns under it. */
export interface Header {
  readonly titles: readonly string[];
  readonly delimiter: string;
  /** The columns that hold animals, in playing order. `undefined` if the whole row is animals, as written. */
  readonly columns: readonly number[] | undefined;
  /** The column that names each battle. */
  readonly id: number | undefined;
}

const FIRST_SIDE = /^(?:(?:player|team|side|p|t) ?)?(?:1|a|one|first|left|home)(?: (?:player|team|side))?\b/;
const SECOND_SIDE = /^(?:(?:player|team|side|p|t) ?)?(?:2|b|two|second|right|away)(?: (?:player|team|side))?\b/;
const ID = /^(?:(?:battle|match|game|row) ?)?(?:id|no|nr|number|index|name|label|)$/;
const REMARK = /^(?:notes?|comments?|remarks?|winner|result|expected|date|round|turns|score|seed|position|pos|slot)$/;
const TITLE_WORD =
  /line ?up|team|player|animal|\b(?:battles?|p1|first|left|one\b.* two|home\b.* away|front\b.* back|pos|position|slot)\b/;

/** Reads a row as column titles, unless it could as well be a battle between animals that are not registered. */
export function readHeader({ cells, delimiter }: Row, registry: Registry, teamSize: number): Header | undefined {
  const words = cells.map(plainWords);
  const numbered = numberedColumns(words, teamSize);
  const titles = numbered?.map((column) => cells[column] ?? "");
  const isHeader = titles
    ? titles.every((title) => /\p{L}/u.test(title) && !registry.findAnimal(title))
    : areTitles(words.filter(Boolean), registry, teamSize);
  if (!isHeader) return undefined;

  const columns = numbered ?? teamColumns(words, teamSize) ?? otherColumns(words, teamSize);
  const isWholeRow = !columns || (columns.length === cells.length && columns.every((column, at) => column === at));
  const id = words.findIndex((title, at) => ID.test(title) && (cells[at] !== "" || at === 0) && !columns?.includes(at));
  return {
    titles: cells,
    delimiter,
    columns: isWholeRow ? undefined : columns,
    id: isWholeRow || id < 0 ? undefined : id,
  };
}

function plainWords(title: string): string {
  return title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

function areTitles(titles: readonly string[], registry: Registry, teamSize: number): boolean {
  const text = titles.join(" ");
  const isName = (title: string): boolean => !ID.test(title) && !REMARK.test(title) && isAnimalLike(title, registry);
  const isList = (title: string): boolean => title.split(" ").filter(isName).length > 2;
  const areLabels =
    titles.length >= Math.min(2, teamSize) &&
    new Set(titles).size === titles.length &&
    titles.every(
      (title) =>
        /^\p{L}$|^\p{L}[\p{L} ]*\d+(?: ?\p{L})?$|^\d\p{L}$/u.test(title) || ID.test(title) || REMARK.test(title),
    );
  // Spaces cut "Player 1" in two, and its number is no animal's ID.
  const names = titles.filter((title, at) => !/^\d+$/.test(title) || !TITLE_WORD.test(titles[at - 1] ?? ""));
  return (
    (areLabels || TITLE_WORD.test(text)) &&
    !names.some((title) => (title.length > 1 || /\d/.test(title)) && (isName(title) || isList(title)))
  );
}

function isAnimalLike(text: string, registry: Registry): boolean {
  try {
    return Boolean(registry.animal(text));
  } catch (error) {
    return bonusAnimal(text) !== undefined || (error instanceof WarError && error.suggestion !== undefined);
  }
}

/** Finds runs of titles that differ only in a last number, such as `a1` to `a5`, wherever they stand. */
function numberedColumns(titles: readonly string[], teamSize: number): number[] | undefined {
  const runs = new Map<string, { column: number; position: number }[]>();
  titles.forEach((title, column) => {
    const [, stem, position] = /^(.*\D)(\d+)$/.exec(title) ?? [];
    if (stem) runs.set(stem.trim(), [...(runs.get(stem.trim()) ?? []), { column, position: Number(position) }]);
  });
  // "Player 1" and "Player 2" are the sides, even where two columns would make a team.
  if (teamSize === 2 && teamColumns(titles, teamSize)) return undefined;
  const teams = [...runs]
    .filter(
      ([, run]) => run.length % teamSize === 0 && new Set(run.map(({ position }) => position)).size === run.length,
    )
    .sort(
      ([a], [b]) =>
        Number(SECOND_SIDE.test(a) && FIRST_SIDE.test(b)) - Number(SECOND_SIDE.test(b) && FIRST_SIDE.test(a)),
    );
  const columns = teams.flatMap(([, run]) => run.sort((a, b) => a.position - b.position).map(({ column }) => column));
  if (columns.length === 2 * teamSize) return columns;
  // With a column missing, the rows must be refused, and no other column may make up the number.
  const numbered = [...runs.values()].flatMap((run) => (run.length > 1 ? run.map(({ column }) => column) : []));
  if (numbered.length > teamSize) return numbered.sort((a, b) => a - b);
  return columns.length === teamSize && titles.length < 2 * teamSize ? columns : undefined;
}

/** Finds one title for each team. It stands over one cell, or is merged over a cell for each animal. */
function teamColumns(titles: readonly string[], teamSize: number): number[] | undefined {
  const find = (side: RegExp): number[] =>
    titles.flatMap((title, at) => (title && !title.replace(side, "") ? [at] : []));
  const [[first, ...moreFirst], [second, ...moreSecond]] = [find(FIRST_SIDE), find(SECOND_SIDE)];
  if (first === undefined || second === undefined || moreFirst.length + moreSecond.length > 0) return undefined;
  const span = (start: number): number[] => Array.from({ length: teamSize }, (_, offset) => start + offset);
  const isMerged = [first, second].every((start) => span(start).every((at) => at === start || !titles[at]));
  if (isMerged) return [...span(first), ...span(second)];
  // In "a, b, c, d, e" the letters are positions, and so are ten words that happen to include "left" and "right".
  const isPositions = titles.includes("c") || otherColumns(titles, teamSize)?.length === 2 * teamSize;
  return isPositions ? undefined : [first, second];
}

/** The columns that are left when IDs and remarks are set aside, if they fit a line-up or fall one short of it. */
function otherColumns(titles: readonly string[], teamSize: number): number[] | undefined {
  const columns = titles.flatMap((title, at) => (ID.test(title) || REMARK.test(title) ? [] : [at]));
  const isOneCell = columns.length === 1 && /line ?up|teams|animals/.test(titles[columns[0] ?? 0] ?? "");
  return isOneCell || [2, 2 * teamSize - 1, teamSize, 2 * teamSize].includes(columns.length) ? columns : undefined;
}
