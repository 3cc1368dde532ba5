import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { printable, WarError } from "@war/core";
import { constants } from "node:buffer";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { fileError } from "./failure.ts";
import { stdin } from "./output.ts";

const MEGABYTE = 1024 * 1024;
const MAX_SHEET_MEGABYTES = 10;

/** The limit for replays and saved games. They are written from one string, so whatever fits in one can be read back. */
export const MAX_STORED_MEGABYTES = Math.ceil(constants.MAX_STRING_LENGTH / MEGABYTE);

/** A path, or `-` for standard input. */
export function sourceName(path: string): string {
  return path === "-" ? "standard input" : printable(path);
}

/**
 * A file's text, piece by piece: UTF-8, or UTF-16 if it starts with a byte order mark. Bytes that are not valid become
 * U+FFFD, unless `strict` is set, for text in which a wrong character could pass unnoticed.
 */
export async function* readChunks(path: string, { strict = false } = {}): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let head = Buffer.alloc(0);
  const decode = (bytes: Buffer, stream: boolean): string => {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: strict });
    try {
      const text = decoder.decode(bytes, { stream });
      if (!text.includes("\0")) return text;
    } catch {
      // Reported below.
    }
    throw new WarError("invalid-file", `Cannot read ${sourceName(path)}: it is not UTF-8 text. Save it as UTF-8.`);
  };

  try {
    for await (const chunk of (path === "-" ? stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      // A pipe may deliver the two bytes of the mark apart.
      head = head.length === 0 ? Buffer.from(chunk) : Buffer.concat([head, chunk]);
      if (!decoder && head.length < 2 && (head[0] ?? 0) >= 0xfe) continue;
      yield decode(head, true);
      head = Buffer.alloc(0);
    }
    yield decode(head, false);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** A file's whole text. Reading stops as soon as it passes the limit. */
export async function readText(path: string, limitInMegabytes: number): Promise<string> {
  return collectText(readChunks(path, { strict: true }), path, () => limitInMegabytes);
}

/** A sheet's bytes. The library has the limit on its text, and this one only keeps a huge file from being read. */
export function readSheet(path: string): Buffer {
  try {
    if (statSync(path).size <= MAX_SHEET_MEGABYTES * MEGABYTE) return readFileSync(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
  throw new WarError(
    "too-large",
    `Cannot read ${sourceName(path)}: it is over the limit of ${MAX_SHEET_MEGABYTES} MB.`,
  );
}

/** The limit, in megabytes, is asked for as the text arrives, since it may depend on what the text turns out to be. */
export async function collectText(chunks: AsyncIterable<string>, path: string, limit: () => number): Promise<string> {
  let text = "";
  for await (const chunk of chunks) {
    if (text.length + chunk.length > Math.min(limit() * MEGABYTE, constants.MAX_STRING_LENGTH)) {
      throw new WarError("too-large", `Cannot read ${sourceName(path)}: it is over the limit of ${limit()} MB.`);
    }
    text += chunk;
  }
  return text;
}
