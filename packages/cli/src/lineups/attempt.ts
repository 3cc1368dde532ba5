import { WarError, type Registry } from "@war/core";

/** One game, or several versions of it. A team need be legal in only one. */
export type Versions = readonly [Registry, ...Registry[]];

/** What `read` returns, or `undefined` if it refuses its input. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof WarError) return undefined;
    throw error;
  }
}

/** What `read` returns for the first version that takes its input. If none does, the first one's refusal stands. */
export function inSomeVersion<T>(versions: Versions, read: (registry: Registry) => T): T {
  for (const registry of versions) {
    const result = attempt(() => read(registry));
    if (result !== undefined) return result;
  }
  return read(versions[0]);
}
