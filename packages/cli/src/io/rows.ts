import { WarError } from "@war/core";
import { CsvError, parse } from "csv-parse/sync";
import { LineSplitter, MAX_LINE_BYTES, type Line } from "./lines.ts";

const DELIMITERS = ["\t", ";", ",", "|"];

/** One row of a table, or one line of free text. A row that is over the limit has no text and no cells. */
export interface Row extends Line {
  /** What stands between the cells. A space means any run of spaces. */
  readonly delimiter: string;
  /** Unquoted and trimmed. Empty cells keep their places. */
  readonly cells: readonly string[];
}

/** Reads rows as the text arrives, and knows nothing of what they mean. Blank rows and Excel's `sep=` line are left out. */
export class RowReader {
  readonly #lines = new LineSplitter();
  #delimiter: string | undefined;
  #unfinished: { readonly number: number; readonly text: string } | undefined;
  readonly #spansLines: boolean;

  /** `spansLines` lets a quoted cell span lines even where no header is followed. */
  constructor({ spansLines = false } = {}) {
    this.#spansLines = spansLines;
  }

  /**
   * Declares that the rows after this header are a table: they share its delimiter, and a quoted cell may span lines.
   * Without a header each line stands alone, so that a stray quote spoils only its own line.
   */
  follow(header: Row | undefined): void {
    this.#delimiter = header?.delimiter;
  }

  /** The rows that this piece of text completes. Each is read only when asked for, so `follow` applies to the next. */
  *push(chunk: string): Generator<Row, void> {
    for (const line of this.#lines.push(chunk)) yield* this.#read(line);
  }

  /** The last row, if no line end follows it. */
  *end(): Generator<Row, void> {
    for (const line of this.#lines.end()) yield* this.#read(line);
    if (this.#unfinished) throw unclosedQuote(this.#unfinished.number);
  }

  *#read(line: Line): Generator<Row, void> {
    const start = this.#unfinished;
    this.#unfinished = undefined;
    if (start && (line.text === undefined || start.text.length > MAX_LINE_BYTES)) throw unclosedQuote(start.number);
    if (line.text === undefined) {
      yield { ...line, delimiter: " ", cells: [] };
      return;
    }

    const { number } = start ?? line;
    const text = start ? `${start.text}\n${line.text}` : line.text;
    if (/^(?:[\s,;"\ufeff]*|"?sep=.?"?\s*)$/i.test(text)) return;
    const delimiter = this.#delimiter && text.includes(this.#delimiter) ? this.#delimiter : commonestDelimiter(text);
    const cells = splitCells(text, delimiter);
    if (!cells && (this.#delimiter || this.#spansLines) && !text.startsWith("#")) this.#unfinished = { number, text };
    else yield { number, text, delimiter, cells: cells ?? [text] };
  }
}

function unclosedQuote(line: number): WarError {
  return new WarError("invalid-file", `A quote on line ${line} is never closed, so the rest cannot be read.`);
}

function commonestDelimiter(text: string): string {
  const unquoted = text.replace(/"[^"]*"|\s#\s.*/g, "");
  const count = (delimiter: string): number => unquoted.split(delimiter).length;
  return DELIMITERS.filter((each) => unquoted.includes(each)).sort((a, b) => count(b) - count(a))[0] ?? " ";
}

/** Returns `undefined` if the text ends inside a quoted cell. */
function splitCells(text: string, delimiter: string): string[] | undefined {
  const record = delimiter === " " ? text.trim().replace(/\s+/g, " ") : text;
  // Setting up a parser costs more than a battle does, and a row with no quotes has no need of one.
  if (!record.includes('"')) return record.split(delimiter).map((cell) => cell.trim());
  // Spaces after a closing quote are dropped. If words follow one, as in `"close" game`, the cell is read as it stands.
  for (const rtrim of [delimiter !== " ", false]) {
    try {
      const [cells = []] = parse(record, { delimiter, relax_quotes: true, ltrim: true, rtrim, record_delimiter: "\0" });
      return cells.map((cell) => cell.trim());
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (error.code === "CSV_QUOTE_NOT_CLOSED") return undefined;
    }
  }
  return [text];
}
