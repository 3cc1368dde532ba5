// Cuts lines into cells, and knows nothing of what they mean.
import { WarError } from "@war/core";
import { parse } from "csv-parse/sync";
import { linesIn, MAX_LINE_BYTES, type Chunks, type Line } from "./lines.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** A row with nothing in it, Markdown's rule under a header, or Excel's `sep=` line. */
const BLANK = /^(?:[\s,;"\ufeff]*|[\s|:-]*|"?sep=.?"?\s*)$/i;
const CSV = { relax_quotes: true, ltrim: true, record_delimiter: "\0", skip_records_with_error: true };

/** One row of a table, or one line of free text. */
export interface Row extends Line {
  /** What stands between the cells. A space means any run of spaces. */
  readonly delimiter: string;
  /** Unquoted and trimmed. There are none if the row is over the limit, or ends inside quotes. */
  readonly cells: readonly string[];
}

/** How to read the next row. */
export interface Dialect {
  /** Without one, each row has its own. */
  delimiter?: string | undefined;
  /** Whether a quoted cell may span lines. If not, a stray quote spoils only its own line. */
  spansLines: boolean;
}

/** The rows that are not blank. Each is read only when it is asked for, so `dialect` may change between them. */
export async function* rowsIn(chunks: Chunks, dialect: Dialect): AsyncGenerator<Row> {
  let open: Line | undefined;
  for await (const lines of linesIn(chunks)) {
    for (let line of lines) {
      if (open) {
        if (line.text === undefined || Number(open.text?.length) > MAX_LINE_BYTES) throw unclosedQuote(open);
        line = { number: open.number, text: `${open.text}\n${line.text}` };
      }
      if (line.text !== undefined && BLANK.test(line.text)) continue;
      const row = toRow(line, dialect.delimiter);
      open = dialect.spansLines && row.cells.length === 0 && /^[^#]/.test(line.text ?? "") ? line : undefined;
      if (!open) yield row;
    }
  }
  if (open) throw unclosedQuote(open);
}

export function toRow({ number, text }: Line, delimiter = commonestDelimiter(text)): Row {
  const record = (delimiter === " " ? text?.trim().replace(/\s+/g, " ") : text) ?? "";
  // Setting up a parser costs more than a battle does, and a row with no quotes has no need of one.
  const [cells = []] =
    record && !record.includes('"') ? [record.split(delimiter)] : parse(record, { ...CSV, delimiter });
  // The parser leaves a cell in its quotes if spaces follow them.
  return { number, text, delimiter, cells: cells.map((cell) => cell.replace(/^"(.*)"\s+$/s, "$1").trim()) };
}

function commonestDelimiter(text = ""): string {
  const unquoted = text.replace(/"[^"]*"|\s#\s.*/g, "");
  const count = (delimiter: string): number => unquoted.split(delimiter).length;
  return DELIMITERS.filter((each) => unquoted.includes(each)).sort((a, b) => count(b) - count(a))[0] ?? " ";
}

function unclosedQuote({ number }: Line): WarError {
  return new WarError("invalid-file", `A quote on line ${number} is never closed, so the rest cannot be read.`);
}
