// Finds text that belongs to a card but lies in the wrong cell, where it would be lost or misread with no error.
import { beginsSentence } from "../language/sentences.ts";
import type { Cell } from "./cells.ts";
import type { Column } from "./columns.ts";
import { refuse } from "./problems.ts";
import type { Row } from "./table.ts";

const NUMBERS = ["damage", "maxHp", "cost", "maxPerTeam"] as const;
/** The columns that take any words, and so would take the rest of a list. `undefined` is one of the designer's own. */
const FREE_TEXT: readonly (Column | undefined)[] = [undefined, "description", "emoji"];

/** Refuses a row whose cells have slipped. A mere note under no title is harmless. */
export function checkStrays(row: Row, delimiter: string): void {
  const { cells, all, untitled, beyond, columns } = row;
  const sentence = untitled.find(({ text }) => beginsSentence(text));
  if (sentence) refuse(`${quoted(sentence)} is under no title. Put all of a card's sentences in its Ability cell.`);

  // Where the row is no longer than the header, only a leading zero tells thousands from the next number.
  const thousands = beyond.length > 0 ? /^\d{3}$/ : /^0\d\d$/;
  for (const column of delimiter === "," ? NUMBERS : []) {
    const [cell, next] = [cells[column], all[columns.indexOf(column) + 1]];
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

/** Refuses a list without quotes if the next cell reads as its rest. */
export function checkListEnd(row: Row, column: "tags" | "traits", isItem: (next: Cell, list: Cell) => boolean): void {
  const at = row.columns.indexOf(column) + 1;
  const [list, next] = [row.cells[column], row.all[at]];
  if (!list?.text || !next?.text || list.isQuoted || next.isQuoted || !FREE_TEXT.includes(row.columns[at])) return;
  if (isItem(next, list))
    refuse(
      `The next cell, ${quoted(next)}, reads as more of this list. Put quotes around the list, or reword that cell.`,
    );
}

function quoted({ text }: Cell): string {
  return `"${text.slice(0, 40)}"`;
}
