// Takes the animals out of one row of a table.
import { printable, WarError, type Registry, type Rules } from "@war/core";
import { note } from "../io/output.ts";
import type { Row } from "../io/rows.ts";
import type { Header } from "./header.ts";
import { asWritten, startsComment, VERSUS } from "./slots.ts";
import { where } from "./titles.ts";

/** What a spreadsheet shows in place of a value, such as `#N/A` or `#REF!`. */
export const SPREADSHEET_ERROR = /^#(?:N\/[AD]|NV|[\p{Lu}¡¿][\p{Lu}/\d_]+[!?])$/u;

/** A row that should hold animals, with the header that it stands under. */
export interface Entry extends Row {
  readonly header: Header | undefined;
}

/**
 * A row's animals: a text for each team if its columns set two apart, and otherwise one text for all.
 * A row that has no columns to go by gives `undefined`, and is read as free text.
 */
export function animalTexts(entry: Entry, teams: 1 | 2, registry: Registry): string[] | undefined {
  const { cells, header } = entry;
  const { teamSize } = registry.rules;
  const comment = cells.findIndex(
    (cell, at) => at > 0 && startsComment(cell, [registry]) && !SPREADSHEET_ERROR.test(cell),
  );
  const filled = where(cells, (cell, at) => cell !== "" && (comment < 0 || at < comment));
  const last = filled.at(-1) ?? 0;
  const isWider = last >= (header?.titles.length ?? Infinity);
  const columns = header?.columns ?? (teams === 2 && isPadded(entry, registry.rules) ? [...cells.keys()] : []);
  const hasSides = teams === 2 && [2, 2 * teamSize].includes(columns.length);
  // "lineup" may stand over a cell for each animal, and so may "Player 1, Player 2".
  const isSpread = hasSides ? columns.length === 2 && isWider : Number(header?.width) < teams * teamSize;
  if (columns.length === 0 || (header?.isBare && (last === 0 || isSpread))) {
    checkFreeText(entry, filled, teams, teamSize);
    return undefined;
  }

  // A cell with no title, beside a team that has one cell, may be more of that team.
  const isBeside = (at: number): boolean =>
    columns.length <= teams && header?.titles[at] === "" && Boolean(header.titles[at - 1]) && columns.includes(at - 1);
  const stray = filled.find((at) => !columns.includes(at) && (isBeside(at) || (isWider && at === last)));
  if (stray !== undefined) throw refusal(entry, stray, "has no title, so the row does not fit the header");
  const sides = hasSides ? [columns.slice(0, columns.length / 2), columns.slice(columns.length / 2)] : [columns];
  return sides.map((side) => {
    const used = side.slice(0, side.findLastIndex((at) => cells[at]) + 1 || 1);
    return used.map((at) => asWritten(animalAt(entry, at), registry)).join(",");
  });
}

/** Whether short teams are padded with empty cells to a cell for each position, so that the row is cut in the middle. */
function isPadded({ text = "", cells }: Row, { teamSize, minTeamSize }: Rules): boolean {
  const isFull = cells.length === 2 * teamSize && cells.includes("") && Boolean(cells[0] && cells[teamSize]);
  return minTeamSize < teamSize && isFull && !text.includes("#") && !cells.some((cell) => VERSUS.test(cell));
}

/** Empty cells may stand around the teams and between them. */
function checkFreeText(entry: Entry, filled: readonly number[], teams: 1 | 2, teamSize: number): void {
  const { cells, delimiter, number } = entry;
  for (const column of filled) animalAt(entry, column);
  const isBetween = (count: number): boolean =>
    [count, filled.length - count].includes(teamSize) ||
    filled.slice(count - 1, count + 1).some((at) => VERSUS.test(cells[at] ?? ""));
  const gap = filled.slice(0, -1).find((column, index) => !cells[column + 1] && !isBetween(index + 1));
  if (gap === undefined) return;
  // Tabs may only be lining the names up.
  if (delimiter !== "\t") animalAt(entry, gap + 1);
  else if (teams === 2) note(`Line ${number} has an empty cell, which is skipped.`);
}

function animalAt(entry: Entry, column: number): string {
  const cell = entry.cells[column];
  if (!cell) throw refusal(entry, column, "is an empty cell, where an animal should be");
  if (SPREADSHEET_ERROR.test(cell)) throw refusal(entry, column, `holds the spreadsheet error ${cell}`);
  return cell;
}

function refusal({ header }: Entry, column: number, problem: string): WarError {
  const title = header?.titles[column];
  return new WarError("invalid-lineup", `Column ${column + 1}${title ? ` (${printable(title)})` : ""} ${problem}.`);
}
