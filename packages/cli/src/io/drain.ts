import type { Writable } from "node:stream";

/** Waits until what has been written has left. Ending a process or a thread drops whatever is still queued. */
export async function drain(...streams: readonly Writable[]): Promise<void> {
  for (const stream of streams) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  }
}
