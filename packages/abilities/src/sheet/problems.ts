import { printable, WarError } from "@war/core";
import { isBlank, isErrorValue } from "./cells.ts";
import { COLUMNS, REQUIRED, type Column } from "./columns.ts";
import type { Row, Table } from "./table.ts";

const MOST_SHOWN = 100;
/** How many different mistakes are shown of a column that is mostly wrong. */
const EXAMPLES = 3;

export const RETITLE =
  "If the column is your own, retitle it, and it is left alone: a sheet can start with its names and numbers alone.";

interface Problem {
  readonly row: Row;
  readonly column: Column | undefined;
  readonly message: string;
}

/** Gathers what is wrong with a sheet's cells, so that all of it can be told in one go. */
export class Problems {
  readonly #table: Table;
  readonly #found: Problem[] = [];

  constructor(table: Table) {
    this.#table = table;
  }

  get count(): number {
    return this.#found.length;
  }

  /** Notes a refusal of one of the row's cells, or of the row as a whole. */
  check(row: Row, check: () => void, column?: Column): void {
    this.#attempt(row, column, check);
  }

  /** What `read` makes of a cell's text, or `undefined` if it refuses the cell. */
  read<Value>(row: Row, column: Column, read: (text: string) => Value): Value | undefined {
    // A spreadsheet keeps text from being a formula by an apostrophe.
    const text = row.cells[column]?.text.replace(/^'(?=[-+=@])/, "") ?? "";
    return this.#attempt(row, column, () =>
      isErrorValue(text) ? refuse(`${text} is a spreadsheet's error. Mend its formula, and save again.`) : read(text),
    );
  }

  #attempt<Value>(row: Row, column: Column | undefined, task: () => Value): Value | undefined {
    try {
      return task();
    } catch (error) {
      if (!(error instanceof WarError)) throw error;
      this.#found.push({ row, column, message: error.message });
      return undefined;
    }
  }

  /** @param remarks - Lines to end the refusal with. */
  throwIfAny(remarks: readonly string[] = []): void {
    const { count } = this;
    if (count === 0) return;
    const { rows, titles } = this.#table;
    let shown = this.#found.sort((a, b) => a.row.number - b.row.number);
    const advice: string[] = [];
    for (const [column, title] of Object.entries(titles) as [Column, string][]) {
      const own = shown.filter((each) => each.column === column);
      const wrong = new Set(own.map(({ row }) => row)).size;
      const filled = rows.filter(({ cells }) => !isBlank(cells[column])).length;
      if (REQUIRED.includes(column) || wrong < 2 || 2 * wrong <= filled) continue;
      const messages = [...new Set(own.map(({ message }) => message))].slice(0, EXAMPLES);
      const examples = messages.map((message) => own.find((each) => each.message === message));
      shown = shown.filter((each) => each.column !== column || examples.includes(each));
      advice.push(`Column ${title}: ${wrong} of its ${filled} filled cells are wrong. ${RETITLE}`);
    }
    const lines = shown.slice(0, MOST_SHOWN).map(({ row, column, message }) => {
      const name = column !== "name" && row.cells.name?.text.slice(0, 40);
      const title = column ? `, column ${titles[column] ?? COLUMNS[column][0]}` : "";
      return `Row ${row.number}${name ? ` (${name})` : ""}${title}: ${message}`;
    });
    if (count > 1) lines.unshift(`${count} cells are wrong.`);
    if (shown.length > MOST_SHOWN) lines.push(`… and ${shown.length - MOST_SHOWN} more.`);
    refuse([...lines, ...advice, ...remarks].map(printable).join("\n"));
  }
}

export function refuse(message: string): never {
  throw new WarError("invalid-file", message);
}

/** Runs `task`, and puts the sheet's name before any refusal. */
export function inSheet<Result>(name: string, task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof WarError)) throw error;
    throw new WarError(error.code, `In ${printable(name)}: ${error.message}`, { cause: error });
  }
}
