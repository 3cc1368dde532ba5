import { WarError } from "@war/core";

export const MAX_LINE_BYTES = 64 * 1024;

/** A text, piece by piece. */
export type Chunks = AsyncIterable<string> | readonly string[];

export interface Line {
  /** From 1. */
  readonly number: number;
  /** `undefined` for a line over the limit. */
  readonly text: string | undefined;
}

/** A line's text. One that is over the limit is refused. */
export function textOf({ text }: Line): string {
  if (text === undefined) throw new WarError("too-large", "The line is over the limit of 64 KB.");
  return text;
}

/** The lines that each piece completes, at LF, CRLF or CR. A long line is reported at once, and the rest of it is dropped. */
export async function* linesIn(chunks: Chunks): AsyncGenerator<Line[]> {
  let number = 1;
  let pending: string | undefined = "";
  let afterReturn = false;
  for await (const chunk of chunks) {
    const lines: Line[] = [];
    const pieces = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    if (chunk) afterReturn = chunk.endsWith("\r");
    for (const [at, piece] of pieces.entries()) {
      if (at > 0) {
        if (pending) lines.push({ number, text: pending });
        [number, pending] = [number + 1, ""];
      }
      if (pending === undefined) continue;
      pending = Buffer.byteLength(pending + piece) <= MAX_LINE_BYTES ? pending + piece : undefined;
      if (pending === undefined) lines.push({ number, text: undefined });
    }
    yield lines;
  }
  if (pending) yield [{ number, text: pending }];
}

/** The start of a text, with its first line that is not blank, and then the whole text again. */
export async function peek(text: Chunks): Promise<{ head: string; chunks: AsyncIterable<string> }> {
  const rest = after("", text);
  let head = "";
  while (head.length <= MAX_LINE_BYTES && !/[\r\n]/.test(head.trimStart())) {
    const next = await rest.next();
    if (next.done) break;
    head += next.value;
  }
  return { head, chunks: after(head, rest) };
}

async function* after(head: string, rest: Chunks): AsyncGenerator<string> {
  yield head;
  yield* rest;
}
