// Finds every way in which phrases match a text, and remembers what could have stood at the furthest word that it reached.
import type { Language, Row } from "./language.ts";
import type { Match, Piece } from "./match.ts";
import { rangeOf } from "./numbers.ts";
import type { Gap, Token } from "./pattern.ts";
import { wordsOf, type Word } from "./words.ts";

/** One way to read some words. */
export interface Reading {
  readonly parts: Match["parts"];
  /** The index of the word after them. */
  readonly end: number;
  /** How many of them it takes for tags and names, which any word can be. */
  readonly guesses: number;
}

/** What could stand at a word: some of the language's words, or in parentheses, a kind of thing. */
export interface Expectation {
  readonly text: string;
  /** Why something that nearly fits does not. */
  readonly isRemark?: boolean;
}

const NOT_IN_TAGS = /^(?:a|an|the|that|all|other|random|first|last|and|with|to|ally|allies|enemy|enemies|\P{L}.*)$/u;
const AFTER_NAMES = /^(?:[,.]|in|at)$/;
const MOST_WORDS_IN_A_TAG = 3;

export class Reader {
  readonly words: readonly Word[];
  /** What could have stood at the furthest word that was reached. */
  expected: Expectation[] = [];
  readonly #text: string;
  readonly #language: Language;
  readonly #takesAnyName: boolean;
  readonly #known = new Map<string, Reading[]>();
  #furthest = 0;

  /** @param takesAnyName - Whether a name may hold words that usually end one, as "Cat in Boots" does. */
  constructor(text: string, language: Language, takesAnyName = false) {
    this.words = wordsOf(text);
    this.#text = text;
    this.#language = language;
    this.#takesAnyName = takesAnyName;
  }

  /** The furthest word that was reached, or `undefined` if that is the end. */
  get stop(): Word | undefined {
    return this.words[this.#furthest];
  }

  /** Each way to read one phrase from a word on, with the fewest guesses first. */
  read({ gap, filler }: Gap, at: number): Reading[] {
    const key = `${gap} ${filler} ${at}`;
    const known = this.#known.get(key);
    if (known) return known;
    // A phrase that begins with a gap of its own kind finds nothing there, and so does not go round for ever.
    this.#known.set(key, []);
    const all = (this.#language.table(filler) ?? []).flatMap((row) => this.#readPhrase(row, gap, at));
    all.sort((a, b) => a.guesses - b.guesses);
    // Two readings of the same words are enough to show a doubt.
    const kept = all.filter(({ end }, index) => all.slice(0, index).filter((other) => other.end === end).length < 2);
    this.#known.set(key, kept);
    return kept;
  }

  /** Whether a mark is next. */
  has(mark: string, at: number): boolean {
    return this.words[at]?.key === mark || this.#expect({ text: mark }, at).length > 0;
  }

  #readPhrase({ kind, words, tokens }: Row, gap: string, at: number): Reading[] {
    let readings: Reading[] = [{ parts: [], end: at, guesses: 0 }];
    for (let index = 0; index < tokens.length && readings.length > 0; index++) {
      readings = readings.flatMap(({ parts, end, guesses }) =>
        this.#readToken(tokens, index, end).map((next) => ({
          parts: [...parts, ...next.parts],
          end: next.end,
          guesses: guesses + next.guesses,
        })),
      );
    }
    return readings.map(({ parts, ...rest }) => ({ ...rest, parts: [{ type: "match", kind, words, gap, parts }] }));
  }

  #readToken(tokens: readonly Token[], index: number, at: number): Reading[] {
    const [token, word] = [tokens[index] as Token, this.words[at]];
    if (!("gap" in token)) {
      if (!word || !token.keys.includes(word.key)) return this.#expect({ text: wordsAhead(tokens.slice(index)) }, at);
      return found({ type: "word", one: token.one, many: token.many, start: word.start, end: word.end }, at + 1);
    }
    if (token.filler === "tag") return this.#readTag(at);
    if (token.filler === "name") return this.#readName(at, index > 0);
    return this.#language.table(token.filler) ? this.read(token, at) : this.#readNumber(token, at);
  }

  #readNumber({ gap, filler }: Gap, at: number): Reading[] {
    const [isSigned, range] = [filler.startsWith("+"), rangeOf(filler)];
    const last = at + Number(isSigned);
    const [first, digits] = [this.words[at], this.words[last]];
    if (!first || (isSigned && !["+", "-"].includes(first.key)) || !digits || !/^\d/.test(digits.key))
      return this.#expect({ text: isSigned ? "(+ or − and a number)" : "(a number)" }, at);
    const value = Number(isSigned ? first.key + digits.key : digits.key) + 0;
    if (/\D/.test(digits.key) || value < range.min || value > range.max) {
      const [min, max] = [range.min, range.max].map((end) => end.toLocaleString("en"));
      return this.#expect({ text: `Use a whole number from ${min} to ${max}, in digits alone.`, isRemark: true }, last);
    }
    return found(
      { type: "number", gap, knob: gap, value, range, isSigned, start: first.start, end: digits.end },
      last + 1,
    );
  }

  /** A tag is whatever stands before "ally" or "enemy", and so it never fails. */
  #readTag(at: number): Reading[] {
    const ahead = this.words.slice(at, at + MOST_WORDS_IN_A_TAG + 1);
    const length = ahead.findIndex(({ key }) => NOT_IN_TAGS.test(key));
    const isTag = length > 0 && /^(?:all|enem)(?:y|ies)$/.test(ahead[length]?.key ?? "");
    return [isTag ? this.#asWritten("tag", at, length) : { parts: [], end: at, guesses: 0 }];
  }

  /** A name may hold a full stop, but no comma. */
  #readName(at: number, mayBeNumber: boolean): Reading[] {
    const ahead = this.words.slice(at);
    // A leading number is a count, even one that was refused.
    if (!mayBeNumber && /^[-+\d]/.test(ahead[0]?.key ?? "")) return [];
    const ends = this.#takesAnyName ? /^,$/ : AFTER_NAMES;
    const longest = [...ahead, undefined].findIndex((word) => !word || ends.test(word.key));
    if (longest === 0) return this.#expect({ text: "(the name of an animal)" }, at);
    const lengths = this.#takesAnyName ? Array.from({ length: longest }, (_, index) => index + 1) : [longest];
    return lengths.map((length) => this.#asWritten("name", at, length));
  }

  #asWritten(type: "tag" | "name", at: number, count: number): Reading {
    const [start = 0, end = 0] = [this.words[at]?.start, this.words[at + count - 1]?.end];
    const text = this.#text.slice(start, end).replace(/["“”]/g, "").replace(/\s+/g, " ");
    return { parts: [{ type, text, start, end }], end: at + count, guesses: count };
  }

  #expect(expectation: Expectation, place: number): Reading[] {
    if (place > this.#furthest) [this.#furthest, this.expected] = [place, []];
    if (place === this.#furthest) this.expected.push(expectation);
    return [];
  }
}

function found(piece: Piece, end: number): Reading[] {
  return [{ parts: [piece], end, guesses: 0 }];
}

/** The fixed words with which some tokens begin. */
function wordsAhead(tokens: readonly Token[]): string {
  const shown = tokens.filter((token) => !("gap" in token && token.gap === "tag"));
  const words = shown.map((token) => ("gap" in token ? "" : (token.many ?? token.one)));
  const end = words.findIndex((word, at) => word === "" || (at > 0 && word === ","));
  return (end < 0 ? words : words.slice(0, end)).join(" ");
}
