// Tells the headings and totals that designers put among their cards from the cards themselves.
import { beginsSentence } from "../language/sentences.ts";
import type { Row } from "./table.ts";

const SUMMARY = /^(?:(?:grand )?totals?|sum|average)\W*$/i;

export function isNamedAsTotal({ cells }: Row): boolean {
  return SUMMARY.test(cells.name?.text ?? "");
}

/** The rows that are no animals. */
export function headingsAmong(rows: readonly Row[]): Set<Row> {
  const headings = new Set(rows.filter(isHeading));
  const whole = summariesOf(rows.filter((row) => !headings.has(row) && !isNamedAsTotal(row)));
  let section: Row[] = [];
  let latest = whole;
  for (const row of rows) {
    if (!headings.has(row) && !isNamedAsTotal(row)) section.push(row);
    else if (section.length > 0) [latest, section] = [summariesOf(section), []];
    if (isNamedAsTotal(row) && isTotal(row, [...whole, ...latest])) headings.add(row);
  }
  return headings;
}

/** Words alone on a row, under Name or in the first column. Anywhere else they are part of a card. */
function isHeading({ cells, all, columns }: Row): boolean {
  const [cell, another] = Object.values(cells).filter(({ text }) => text);
  if (!cell || another || cell !== all.find(({ text }) => text)) return false;
  const isAtStart = cell === cells.name || (cell === all[columns.findIndex(Boolean)] && !beginsSentence(cell.text));
  return isAtStart && /\D/.test(cell.text);
}

/** A card may be called Total, so a row that could be one is a total only if its numbers bear that out. */
function isTotal(row: Row, summaries: readonly number[][]): boolean {
  if (beginsSentence(row.cells.ability?.text ?? "")) return false;
  if (![row.cells.maxHp, row.cells.damage].every((cell) => /^\d+$/.test(cell?.text ?? ""))) return true;
  const own = numbersOf(row);
  return summaries.some((summary) => summary.every((value, at) => Math.round(value) === own[at]));
}

/** The sums of HP and damage, and their means. */
function summariesOf(rows: readonly Row[]): number[][] {
  const sums = [0, 1].map((at) => rows.reduce((sum, row) => sum + (numbersOf(row)[at] ?? 0), 0));
  return [sums, sums.map((sum) => sum / rows.length)];
}

function numbersOf({ cells }: Row): number[] {
  return [cells.maxHp, cells.damage].map((cell) => Number(cell?.text.replace(/[.,]00?$|\D/g, "") ?? 0));
}
