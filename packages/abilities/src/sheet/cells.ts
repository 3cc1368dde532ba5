// Cuts a sheet's text into cells, each with its place in that text, so that one can be changed and all else left alone.
import { WarError } from "@war/core";
// The build for browsers brings its own Buffer, and runs in Node too.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import type { Span } from "../language/words.ts";

export interface Cell extends Span {
  /** Unquoted and trimmed. */
  readonly text: string;
  readonly isQuoted: boolean;
  /** Whether a space comes before it, as after a comma in prose. */
  readonly isSpaced: boolean;
}

const WELL_QUOTED = /^[^"]*"[^"]*(?:""[^"]*)*"[\s,;|]*$/;

/** The rows of a text, blank ones included, as a spreadsheet counts them. Only the first `most` are read. */
export function cellsOf(text: string, delimiter: string, most: number): Cell[][] {
  const straight = withStraightQuotes(text, delimiter);
  const indexOfByte = byteIndexer(straight);
  const rows: Cell[][] = [];
  let start = 0;
  const cast = (value: string, { bytes, index, quoting }: { bytes: number; index: number; quoting: boolean }): null => {
    const end = indexOfByte(bytes);
    if (index === 0) rows.push([]);
    const raw = straight.slice(start, end);
    // The parser forgives a quote inside a cell, so a stray one would run on to the next quote, whatever its row.
    if (/[\r\n]/.test(value) && !WELL_QUOTED.test(raw)) throw neverClosed(rows.length);
    rows.at(-1)?.push({ text: value.trim(), isQuoted: quoting, isSpaced: /^[,;]? /.test(raw), start, end });
    start = end;
    return null;
  };
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true };
  try {
    parse(straight, { delimiter, record_delimiter: ["\r\n", "\n", "\r"], to: most, cast, ...lenient });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw neverClosed(Number(error.records) + 1);
  }
  return rows;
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

/** The parser counts bytes of UTF-8. This gives the index of each such count, as long as they rise. */
function byteIndexer(text: string): (bytes: number) => number {
  let [index, passed] = [0, 0];
  return (bytes) => {
    for (; passed < bytes; index++) {
      const code = text.charCodeAt(index);
      // Each half of a surrogate pair counts for half of its four bytes.
      passed += code < 0x80 ? 1 : code < 0x800 || code >> 11 === 0x1b ? 2 : 3;
    }
    return index;
  };
}
