// Finds every way in which phrases match a text, and remembers what could have stood at the furthest word that it reached.
import type { Language, Row } from "./language.ts";
import type { Match, Piece, TextPiece } from "./match.ts";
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
const AFTER_NAMES = /^(?:[,.+]|in|at|with|for|behind|to|and|of)$/;
const MOST_WORDS_IN_A_TAG = 3;
const MOST_WORDS_IN_A_NAME = 40;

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
    if (token.filler === "kind") return this.#readText("kind", at, undefined, "(a tag)");
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token.filler === "trait") return this.#readText("trait", at, after, "(an item or a keyword)");
    // A leading number is a count, even one that was refused.
    const isCounted = before !== undefined && "gap" in before;
    if (token.filler === "name")
      return isCounted || !/^[-+\d]/.test(word?.key ?? "")
        ? this.#readText("name", at, after, "(the name of an animal)")
        : [];
    return this.#language.table(token.filler) ? this.read(token, at) : this.#readNumber(token, at);
  }

  /** A number, or several between slashes. A later one with no sign has that of the first. */
  #readNumber({ gap, filler }: Gap, at: number): Reading[] {
    const [isSigned, range] = [filler.startsWith("+"), rangeOf(filler)];
    const signAt = (index: number): string | undefined =>
      isSigned ? /^[+-]$/.exec(this.words[index]?.key ?? "")?.[0] : undefined;
    const values: number[] = [];
    let next = at;
    do {
      const from = values.length === 0 ? at : next + 1;
      const sign = signAt(from) ?? signAt(at);
      next = signAt(from) ? from + 1 : from;
      const digits = this.words[next]?.key ?? "";
      if ((isSigned && !sign) || !/^\d/.test(digits))
        return this.#expect({ text: isSigned && from === at ? "(+ or − and a number)" : "(a number)" }, from);
      const value = Number((sign ?? "") + digits) + 0;
      if (/\D/.test(digits) || value < range.min || value > range.max) {
        const [min, max] = [range.min, range.max].map((end) => end.toLocaleString("en"));
        return this.#expect(
          { text: `Use a whole number from ${min} to ${max}, in digits alone.`, isRemark: true },
          next,
        );
      }
      values.push(value);
    } while (this.words[++next]?.key === "/");
    const [start = 0, end = 0] = [this.words[at]?.start, this.words[next - 1]?.end];
    return found({ type: "number", gap, knob: gap, values, range, isSigned, start, end }, next);
  }

  /** A tag is whatever stands before "ally" or "enemy", and so it never fails. */
  #readTag(at: number): Reading[] {
    const ahead = this.words.slice(at, at + MOST_WORDS_IN_A_TAG + 1);
    const length = ahead.findIndex(({ key }) => NOT_IN_TAGS.test(key));
    const isTag = length > 0 && /^(?:all|enem)(?:y|ies)$/.test(ahead[length]?.key ?? "");
    return [isTag ? this.#asWritten("tag", at, length) : { parts: [], end: at, guesses: 0 }];
  }

  /** Any words up to one that ends a name. They may hold a full stop, but no comma, and no numbers of a summon. */
  #readText(type: TextPiece["type"], at: number, after: Token | undefined, wanted: string): Reading[] {
    const ahead = this.words.slice(at, at + MOST_WORDS_IN_A_NAME + 1);
    const ends = ({ key }: Word, index: number): boolean =>
      this.#takesAnyName
        ? key === "," || (key === "with" && /^\d/.test(ahead[index + 1]?.key ?? ""))
        : AFTER_NAMES.test(key);
    const stop = ahead.findIndex(ends);
    const lengths = Array.from({ length: stop < 0 ? ahead.length : stop }, (_, index) => index + 1).filter(
      // Otherwise a slip in another phrase would be taken for a name, and the error would come at a later word.
      (length) => after === undefined || "gap" in after || after.keys.includes(ahead[length]?.key ?? ""),
    );
    return lengths.length > 0
      ? lengths.map((length) => this.#asWritten(type, at, length))
      : this.#expect({ text: wanted }, at);
  }

  #asWritten(type: TextPiece["type"], at: number, count: number): Reading {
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
  const shown = tokens.filter((token) => !("gap" in token && ["tag", "filters"].includes(token.gap)));
  const words = shown.map((token) => ("gap" in token ? "" : (token.many ?? token.one)));
  const end = words.findIndex((word, at) => word === "" || (at > 0 && word === ","));
  return (end < 0 ? words : words.slice(0, end)).join(" ");
}
