import type { Registry } from "@war/core";
import { RowReader, type Row } from "../io/rows.ts";
import { note } from "../io/output.ts";
import { confirmHeader } from "./columns.ts";
import { readHeader, untitledHeader, type Header, type TableOptions } from "./header.ts";
import { isSlot } from "./slots.ts";

/** What a spreadsheet shows in place of a value, such as `#N/A` or `#REF!`. */
export const SPREADSHEET_ERROR = /^#(?:N\/[AD]|NV|[\p{Lu}¡¿][\p{Lu}/\d_]+[!?])$/u;

const MAX_TITLE_ROWS = 20;
/** A title has fewer words than this, or than a line-up has animals. */
const TITLE_WORDS = 10;

/** A row that should hold animals, with the header that it stands under. */
export interface Entry extends Row {
  readonly header: Header | undefined;
}

/** Sorts the rows of a file into titles, headers, comments and entries. Only plain comments are skipped without a note. */
export class LineupTable {
  readonly teamSize: number;
  readonly #rows = new RowReader();
  readonly #registry: Registry;
  readonly #options: TableOptions;
  #header: Header | undefined;
  #hasStarted = false;
  /** Opening rows that are titles if a header follows them, and otherwise entries. */
  #opening: Row[] = [];

  constructor(registry: Registry, columns?: readonly string[]) {
    this.#options = { registry, teams: 2, columns };
    this.teamSize = registry.rules.teamSize;
    this.#registry = registry;
  }

  /** The entries that this piece of text completes. */
  *push(chunk: string): Generator<Entry> {
    for (const row of this.#rows.push(chunk)) yield* this.#sort(row);
  }

  /** The entries that are left when the text ends. */
  *end(): Generator<Entry> {
    for (const row of this.#rows.end()) yield* this.#sort(row);
    yield* this.#start();
  }

  *#sort(row: Row): Generator<Entry> {
    const isComment = this.#isComment(row);
    const header = this.#asHeader(row, isComment);
    if (header) {
      if (this.#hasStarted) return note(`Line ${row.number} repeats the header.`);
      if (this.#header?.line) noteTitle({ number: this.#header.line });
      for (const title of this.#opening.splice(0)) noteTitle(title);
      this.#header = header;
      this.#rows.follow(header.columns && row);
    } else if (isComment) {
      if (this.#countAnimals(row) >= Math.max(2, 2 * this.#registry.rules.minTeamSize - 1))
        note(`Line ${row.number} starts with #, so it is skipped as a comment.`);
    } else if (!this.#hasStarted && !this.#header?.columns && this.#mayBeTitle(row)) {
      this.#opening.push(row);
    } else {
      if (!this.#hasStarted) {
        this.#header ??= untitledHeader(row, this.#options);
        if (this.#header) confirmHeader(this.#header, row, this.#options);
      }
      yield* this.#start();
      yield { ...row, header: this.#header };
    }
  }

  *#start(): Generator<Entry> {
    this.#hasStarted = true;
    for (const row of this.#opening.splice(0)) {
      // A spreadsheet pads a title with empty cells to the width of the table.
      const isPadded = row.cells.length >= Math.max(2, this.teamSize) && row.cells.filter(Boolean).length === 1;
      if (isPadded && this.#countAnimals(row) < 2 && !isSlot(row.cells.join(""), this.#registry)) noteTitle(row);
      else yield { ...row, header: this.#header };
    }
  }

  #asHeader(row: Row, isComment: boolean): Header | undefined {
    // Files that were joined end to end repeat their header.
    const earlier = this.#header;
    if (this.#hasStarted) return earlier?.titles.every((title, at) => title === row.cells[at]) ? earlier : undefined;
    const header = readHeader(row, this.#options);
    // A title may have commas, but a row that fits the header above it is never a second header.
    if (earlier && (!header?.columns || (earlier.columns && row.cells.length <= earlier.titles.length)))
      return undefined;
    // "#" is a common title for the first column, but "# team 1, team 2" is a comment.
    return !isComment || (header?.name === 0 && row.delimiter !== " ") ? header : undefined;
  }

  #isComment({ text = "", cells }: Row): boolean {
    if (!/^[\s,;"\ufeff]*#/.test(text)) return false;
    const first = cells.find(Boolean) ?? "";
    if (SPREADSHEET_ERROR.test(first)) return false;
    const columns = this.#header?.columns;
    return !(columns && !columns.includes(0) && /^#\S/.test(first) && cells.length > Math.max(...columns));
  }

  #mayBeTitle(row: Row): boolean {
    const words = (row.text ?? "").split(/[\s,;|]+/).filter(Boolean);
    const isProse = row.delimiter === " " || row.cells.filter(Boolean).length < Math.max(2, this.teamSize);
    return (
      this.#opening.length < MAX_TITLE_ROWS &&
      row.text !== undefined &&
      isProse &&
      words.length < Math.max(TITLE_WORDS, 2 * this.teamSize) &&
      this.#countAnimals(row) < Math.min(this.teamSize, 2 * this.#registry.rules.minTeamSize)
    );
  }

  #countAnimals({ text = "" }: Row): number {
    return text.split(/[\s,;|"#]+/).filter((word) => word && isSlot(word, this.#registry)).length;
  }
}

function noteTitle({ number }: Pick<Row, "number">): void {
  note(`Line ${number} is taken as a title.`);
}
