// Cuts a sheet's text into cells, each with its place in that text, so that one can be changed and all else left alone.
import { WarError } from "@war/core";
// The build for browsers brings its own Buffer, and runs in Node too.
import { parse, type CsvError } from "csv-parse/browser/esm/sync";
import type { Span } from "../language/words.ts";

export interface Cell extends Span {
  /** Unquoted and trimmed. */
  readonly text: string;
  readonly isQuoted: boolean;
  /** Whether a space comes before it, as after a comma in prose. */
  readonly isSpaced: boolean;
}

const WELL_QUOTED = /^[^"]*"[^"]*(?:""[^"]*)*"[\s,;|]*$/;
const LENIENT = { relax_column_count: true, relax_quotes: true, ltrim: true, skip_records_with_error: true };

/**
 * The rows of a text, blank ones included, as a spreadsheet counts them. Only the first `most` are read.
 * `isCutShort` says that they stop before a row with a quote that is never closed.
 */
export function cellsOf(text: string, delimiter: string, most: number): { rows: Cell[][]; isCutShort: boolean } {
  const straight = withStraightQuotes(text, delimiter);
  let firstBad = Infinity;
  const on_skip = (error?: CsvError): undefined => {
    firstBad = Math.min(firstBad, Number(error?.records));
  };
  const records = parse(straight, { delimiter, record_delimiter: ["\r\n", "\n", "\r"], to: most, on_skip, ...LENIENT });

  // The parser can say where each cell ends, but is then ten times slower. So the ends are found here: a cell ends at
  // the first delimiter or line break that is not part of its value.
  const breaks = new RegExp(`[${delimiter}]|\\r\\n?|\\n`, "g");
  const ahead = straight.matchAll(breaks);
  let end = 0;
  const rows = records.map((values, row) =>
    values.map((value, column): Cell => {
      const start = end;
      for (let held = value.match(breaks)?.length ?? 0; held > 0; held--) ahead.next();
      end = ahead.next().value?.index ?? straight.length;
      const raw = straight.slice(start, end);
      // All but the first cell start with the break that came before them.
      const isQuoted = /^\s*"/.test(row + column > 0 ? raw.slice(1) : raw);
      // The parser forgives a quote inside a cell, so a stray one would run on to the next quote, whatever its row.
      if (/[\r\n]/.test(value) && !WELL_QUOTED.test(raw)) firstBad = Math.min(firstBad, row);
      return { text: value.trim(), isQuoted, isSpaced: /^[,;]? /.test(raw), start, end };
    }),
  );
  return { rows: rows.slice(0, firstBad), isCutShort: firstBad < Infinity };
}

/** Whether a cell is empty, or says that it is. */
export function isBlank(cell: Cell | undefined): boolean {
  return /^(?:'?[-–—]*|n\/a|none)$/i.test(cell?.text ?? "");
}

/** Whether a text is what a spreadsheet shows for a formula that failed, in any language: `#REF!`, `#NV`, `Err:502`. */
export function isErrorValue(text: string): boolean {
  return /^(?:#(?:N\/[AD]|NV|#{2,}|[\p{Lu}¡¿][\p{Lu}/\d_]+[!?])|Err:\d+)$/u.test(text);
}

export function neverClosed(row: number): WarError {
  return new WarError("invalid-file", `A quote in row ${row} is never closed, so the rest cannot be read.`);
}

/**
 * A word processor curls the quotes around a cell, and a typist may leave spaces after them, which the parser would take
 * for more of the cell. Quotes inside a cell stay, and so does the length of the text.
 */
function withStraightQuotes(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\r\\n]`;
  const quoted = new RegExp(`(?<=^|${edge})( *)(?:"((?:[^"]|"")*)"|[“”„]([^"“”]*)[”“])( *)(?=${edge}|$)`, "g");
  return text.replace(/^\ufeff/, " ").replace(quoted, '$1"$2$3$4"');
}
