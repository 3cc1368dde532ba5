// The words of a phrase, cut up.
import { printable, WarError } from "@war/core";
import { wordsOf } from "./words.ts";

/** A word of the language. `many` is its form after a number other than 1. */
export interface Fixed {
  readonly one: string;
  readonly many?: string;
  /** What a text may have in its place. */
  readonly keys: readonly string[];
}

/** `{hp:amount}` is called `hp`, and filled with an `amount`. Most gaps are called what they are filled with. */
export interface Gap {
  readonly gap: string;
  readonly filler: string;
}

export type Token = Fixed | Gap;

export function tokensOf(words: string): Token[] {
  return words.split(/(\{[^{}]*\}|\p{L}+\|\p{L}+)/u).flatMap<Token>((part) => {
    const [, sign = "", gap, filler] = /^\{(\+?)(\p{L}+)(?::(amount))?\}$/u.exec(part) ?? [];
    if (gap) return { gap, filler: filler ?? sign + gap };
    if (/[{}.]/.test(part))
      throw new WarError(
        "invalid-plugin",
        printable(`The phrase "${words}" is malformed. A gap is one word in braces, and a phrase has no full stop.`),
      );
    const found = wordsOf(part);
    const [one = "", many] = part.split("|");
    if (many) return { one, many, keys: found.map(({ key }) => key).filter((key) => key !== "|") };
    return found.map(({ key, start, end }) => ({
      one: part.slice(start, end),
      keys: /^an?$/.test(key) ? ["a", "an"] : [key],
    }));
  });
}
