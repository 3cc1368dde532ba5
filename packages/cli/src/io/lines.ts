import { WarError } from "@war/core";

export const MAX_LINE_BYTES = 64 * 1024;

export interface Line {
  /** From 1. */
  readonly number: number;
  /** `undefined` for a line over the limit. */
  readonly text: string | undefined;
}

export function lineTooLong(): WarError {
  return new WarError("too-large", "The line is over the limit of 64 KB.");
}

/** Splits text at LF, CRLF or CR as it arrives. A long line is reported at once, and the rest of it is dropped. */
export class LineSplitter {
  #number = 1;
  #pending: string | undefined = "";
  #afterReturn = false;

  /** The lines that this piece of text completes. */
  push(chunk: string): Line[] {
    const lines: Line[] = [];
    const pieces = (this.#afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    if (chunk) this.#afterReturn = chunk.endsWith("\r");
    pieces.forEach((piece, index) => {
      if (index > 0) lines.push(...this.end());
      if (this.#pending === undefined) return;
      this.#pending += piece;
      if (Buffer.byteLength(this.#pending) <= MAX_LINE_BYTES) return;
      this.#pending = undefined;
      lines.push({ number: this.#number, text: undefined });
    });
    return lines;
  }

  /** Ends the current line, which is how a last line with no newline is read. */
  end(): Line[] {
    const line = { number: this.#number++, text: this.#pending };
    this.#pending = "";
    return line.text === undefined ? [] : [line];
  }
}
