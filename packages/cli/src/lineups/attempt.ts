import { WarError } from "@war/core";

/** What `read` returns, or `undefined` if it refuses its input. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof WarError) return undefined;
    throw error;
  }
}
