// Finds text that belongs to a card but lies in the wrong cell, where it would be lost or misread with no error.
import { beginsSentence } from "../language/sentences.ts";
import type { Cell } from "./cells.ts";
import { refuse } from "./problems.ts";
import type { Row } from "./table.ts";

const NUMBERS = ["damage", "maxHp", "cost", "maxPerTeam"] as const;

/** Refuses a row whose cells have slipped. A mere note under no title is harmless. */
export function checkStrays(row: Row, delimiter: string): void {
  const { cells, all, untitled, beyond, columns } = row;
  const sentence = untitled.find(({ text }) => beginsSentence(text));
  if (sentence) refuse(`${quoted(sentence)} is under no title. Put all of a card's sentences in its Ability cell.`);

  for (const column of delimiter === "," ? NUMBERS : []) {
    const at = columns.indexOf(column) + 1;
    const [cell, next] = [cells[column], all[at]];
    // Where the row is no longer than the header, only a leading zero tells thousands from the next number. Under a title
    // of the designer's own it tells nothing, since cards are often numbered so.
    if (next && !columns[at] && !untitled.includes(next) && all.length <= columns.length) continue;
    const thousands = beyond.length > 0 ? /^\d{3}$/ : /^0\d\d$/;
    if (
      cell &&
      next &&
      !cell.isQuoted &&
      !next.isQuoted &&
      /^[1-9]\d{0,2}$/.test(cell.text) &&
      thousands.test(next.text)
    )
      refuse(`The comma in "${cell.text},${next.text}" makes two cells of it. Write a number in digits alone.`);
  }

  const [extra] = beyond;
  const value = columns.at(-1) === "summonOnly" ? /^(?:\d+|yes|true|x)$/i : /^\d+$/;
  if (extra && value.test(extra.text))
    refuse(`It has more cells than the header, so ${quoted(extra)} would be lost. Remove a cell, or add a title.`);
}

/**
 * Refuses a list without quotes if the next cell reads as its rest. A cell under a title has not slipped, unless it was
 * typed after a comma and a space, and made its row longer than the header.
 */
export function checkListEnd(row: Row, column: "tags" | "traits", isItem: (next: Cell, list: Cell) => boolean): void {
  const at = row.columns.indexOf(column) + 1;
  const [list, next] = [row.cells[column], row.all[at]];
  if (!list?.text || !next?.text || list.isQuoted || next.isQuoted) return;
  const mayHaveSlipped = row.untitled.includes(next) || (next.isSpaced && row.all.length > row.columns.length);
  if (mayHaveSlipped && isItem(next, list))
    refuse(
      `The next cell, ${quoted(next)}, reads as more of this list. Put quotes around the list, or reword that cell.`,
    );
}

export function quoted({ text }: Cell): string {
  return `"${text.slice(0, 40)}"`;
}
