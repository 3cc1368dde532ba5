import { printable } from "@war/core";
import type { Writable } from "node:stream";
import { isatty } from "node:tty";
import picocolors from "picocolors";

// Not `stdout.isTTY`, which is undefined for a pipe. Given undefined, picocolors decides for itself,
// and colours a pipe in CI and on Windows.
export const colors = picocolors.createColors(isatty(1) && !process.env.NO_COLOR && process.env.TERM !== "dumb");

export type Streams = Pick<NodeJS.Process, "stdin" | "stdout" | "stderr">;

/** The command's streams. This `stdout` is for results alone: once the command has started, the process's leads to stderr. */
export let { stdin, stdout, stderr }: Streams = process;

export function setStreams(streams: Streams): void {
  ({ stdin, stdout, stderr } = streams);
}

/**
 * Writes to stdout, and waits for a slow reader, so that output never piles up in memory. A write that fails does not
 * throw, but printing again after it ends the command. So write files first, and print an answer in one call.
 */
export async function print(text: string): Promise<void> {
  if (text !== "") await new Promise((resolve) => stdout.write(text, resolve));
}

export async function printJson(value: unknown): Promise<void> {
  await print(jsonLine(value));
}

/** JSON on one line, with the control characters that JSON itself allows escaped too. */
export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

/** A remark for the person, on stderr, apart from the results. */
export function note(text: string): void {
  stderr.write(`${text}\n`);
}

/** Waits until what has been written has left. Ending a process or a thread drops whatever is still queued. */
export async function drain(...streams: readonly Writable[]): Promise<void> {
  for (const stream of streams) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  }
}
