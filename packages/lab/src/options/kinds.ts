// The kinds of value that options take. Their ranges are checked where they are used.
import { checkOptions, printable, WarError } from "@war/core";

export interface Kind {
  /** Finishes the sentence "It must be…". */
  readonly words: string;
  readonly fits: (value: unknown) => boolean;
}

/** A kind for each option, so that the compiler notices one that is left out. */
export type Kinds<Options> = Readonly<Record<keyof Options, Kind>>;

export const NUMBER: Kind = { words: "a number", fits: (value) => typeof value === "number" };
export const TEXT: Kind = { words: "a string", fits: (value) => typeof value === "string" };
export const FLAG: Kind = { words: "true or false", fits: (value) => typeof value === "boolean" };
export const FUNCTION: Kind = { words: "a function", fits: (value) => typeof value === "function" };
export const RECORD: Kind = {
  words: "an object",
  fits: (value) => Object.prototype.toString.call(value) === "[object Object]",
};

export const LIST: Kind = { words: "a list", fits: Array.isArray };
export const ITERABLE: Kind = {
  words: "a list, or something else to iterate",
  fits: (value) =>
    typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value),
};

export function instanceOf(Class: abstract new (...args: never) => unknown): Kind {
  return { words: `an instance of ${Class.name}`, fits: (value) => value instanceof Class };
}

export function oneOf(...choices: readonly string[]): Kind {
  return { words: `"${choices.join('" or "')}"`, fits: (value) => choices.includes(value as string) };
}

export function either(a: Kind, b: Kind): Kind {
  return { words: `${a.words} or ${b.words}`, fits: (value) => a.fits(value) || b.fits(value) };
}

export function listOf({ words, fits }: Kind): Kind {
  return { words: `a list, with each item ${words}`, fits: (value) => Array.isArray(value) && value.every(fits) };
}

export function checkKind(name: string, value: unknown, { words, fits }: Kind): void {
  if (fits(value)) return;
  const shown = TEXT.fits(value) ? JSON.stringify(value) : Object(value) === value ? "not" : String(value);
  throw new WarError("invalid-argument", printable(`${name} must be ${words}, but is ${shown}.`), { subject: name });
}

/** Refuses an option that is not among `kinds`, or is not of its kind. One that is `undefined` is as good as absent. */
export function checkKinds<Options extends object>(what: string, options: Options, kinds: Kinds<Options>): void {
  checkOptions(what, options, Object.keys(kinds));
  for (const [name, value] of Object.entries(options))
    if (value !== undefined) checkKind(name, value, kinds[name as keyof Options]);
}
