import { printable, WarError } from "@war/core";
import { COLUMNS, type Column } from "./columns.ts";
import type { Row, Table } from "./table.ts";

const MOST_SHOWN = 100;

/** Gathers what is wrong with a sheet's cells, so that all of it can be told in one go. */
export class Problems {
  readonly #titles: Table["titles"];
  readonly #found: { readonly row: number; readonly text: string }[] = [];

  constructor({ titles }: Table) {
    this.#titles = titles;
  }

  get count(): number {
    return this.#found.length;
  }

  /** Notes a refusal of the row as a whole. */
  check(row: Row, check: () => void): void {
    this.#attempt(row, undefined, check);
  }

  /** What `read` makes of a cell's text, or `undefined` if it refuses the cell. */
  read<Value>(row: Row, column: Column, read: (text: string) => Value): Value | undefined {
    // A spreadsheet keeps text from being a formula by an apostrophe.
    return this.#attempt(row, column, () => read(row.cells[column]?.text.replace(/^'(?=[-+=@])/, "") ?? ""));
  }

  #attempt<Value>(row: Row, column: Column | undefined, task: () => Value): Value | undefined {
    try {
      return task();
    } catch (error) {
      if (!(error instanceof WarError)) throw error;
      const name = column !== "name" && row.cells.name?.text.slice(0, 40);
      const title = column ? `, column ${this.#titles[column] ?? COLUMNS[column][0]}` : "";
      const place = `Row ${row.number}${name ? ` (${name})` : ""}${title}`;
      this.#found.push({ row: row.number, text: printable(`${place}: ${error.message}`) });
      return undefined;
    }
  }

  throwIfAny(): void {
    const { count } = this;
    if (count === 0) return;
    const lines = this.#found.sort((a, b) => a.row - b.row).map(({ text }) => text);
    const rest = count > MOST_SHOWN ? [`… and ${count - MOST_SHOWN} more.`] : [];
    const all = count === 1 ? lines : [`${count} cells are wrong.`, ...lines.slice(0, MOST_SHOWN), ...rest];
    throw new WarError("invalid-file", all.join("\n"));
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
