// Tells the headings and totals that designers put among their cards from the cards themselves, by their words alone.
import { beginsSentence } from "../language/sentences.ts";
import { isBlank, isErrorValue } from "./cells.ts";
import type { Row } from "./table.ts";

/** As in "Tier 1 total". */
const ENDS_AS_TOTAL = /\b(?:(?:sub|grand)?totals?|averages?|avg)\W*(?:\(.*\))?$/i;
/** As in "Sum" and "Total: beasts", but not "Total Eclipse". */
const STARTS_AS_TOTAL =
  /^\W*(?:(?:subtotals?|totals|avg)\b|(?:total|average|sum|mean|median)(?:\W*$| ?[:(]| [-–—]| (?:of|for|tier)\b))/i;
/** Cards are called so too. */
const MAY_BE_TOTAL = /^(?:total|average|sum)\b|^(?:max|min|maximum|minimum|count)\W*$/i;

/** Words alone on a row, under Name or in the first column. Anywhere else they are part of a card. */
export function isHeading({ cells, all, columns }: Row): boolean {
  const [cell, another] = Object.values(cells).filter((each) => !isBlank(each));
  if (!cell || another || cell !== all.find((each) => !isBlank(each))) return false;
  const isAtStart = cell === cells.name || (cell === all[columns.findIndex(Boolean)] && !beginsSentence(cell.text));
  return isAtStart && /\D/.test(cell.text) && !isErrorValue(cell.text);
}

/** A row that is named as a total and has no ability. Without a name, it goes by its first cell. */
export function isTotal(row: Row): boolean {
  const { name, ability, traits } = row.cells;
  const label = /^\d*$/.test(name?.text ?? "") ? row.all.find(({ text }) => text) : name;
  const hasAbility = beginsSentence(ability?.text ?? "") || (!isBlank(traits) && /^\p{L}/u.test(traits?.text ?? ""));
  return !hasAbility && [ENDS_AS_TOTAL, STARTS_AS_TOTAL].some((form) => form.test(label?.text.slice(0, 200) ?? ""));
}

/** A card that its designer may have meant as a total. */
export function mayBeTotal({ cells }: Row): boolean {
  return MAY_BE_TOTAL.test(cells.name?.text ?? "") && isBlank(cells.ability);
}
