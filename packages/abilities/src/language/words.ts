/** A stretch of a text, by the index of its first character and of the one after its last. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A word, a number or a mark. */
export interface Word extends Span {
  /** In lower case, and in the language's own spelling. */
  readonly key: string;
}

// A fraction is kept whole, so that it can be refused as one. Double quotes, as around a name, fall between matches.
const WORD = /\d+(?:[.,]\d+)?|\p{L}[\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*|[^\s"“”\p{Cf}]/gu;

const SPELLINGS = new Map([
  ["health", "hp"],
  ["attack", "damage"],
  ["neighbors", "neighbours"],
  ["−", "-"],
  ["–", "-"],
]);

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
    const lower = word.toLowerCase();
    return { key: SPELLINGS.get(lower) ?? lower, start, end: start + word.length };
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
