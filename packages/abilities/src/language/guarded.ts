import { printable, WarError, type Phrase } from "@war/core";
import type { Entry } from "./phrase.ts";

const isUnit = (value: unknown): boolean => typeof value === "object" && value !== null && "allies" in value;
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** What a kind of phrase must give, where that matters. */
const RESULTS: Partial<Record<string, readonly [string, (value: unknown) => boolean]>> = {
  target: ["a unit, a list of units or undefined", (value) => value === undefined || [value].flat().every(isUnit)],
  amount: ["a whole number, 0 or more, or undefined", (value) => value === undefined || isCount(value)],
  limit: ["a whole number, 0 or more", isCount],
};

const blamed = new WeakSet<object>();

/** A game's own phrase, whose failures name its words. The engine adds the card. */
export function guarded(phrase: Phrase): Entry {
  const means = (phrase as Entry | undefined)?.means;
  if (typeof means !== "function")
    throw new WarError("invalid-plugin", "phrases must list what defineEffect and its kin return.");
  const [wanted, isRight] = RESULTS[phrase.kind] ?? [];
  const guard = (...args: never[]): unknown => {
    try {
      const result = means(...args);
      if (isRight?.(result) === false) throw new Error(`It must give ${wanted}.`);
      return result;
    } catch (cause) {
      // One phrase may set another off, and the innermost is to blame.
      if (blamed.has(cause as object)) throw cause;
      const problem = cause instanceof Error ? cause.message : String(cause);
      const code = cause instanceof WarError ? cause.code : "plugin-error";
      const error = new WarError(code, printable(`In the phrase "${phrase.words}": ${problem}`), { cause });
      blamed.add(error);
      throw error;
    }
  };
  return { ...phrase, means: guard };
}
