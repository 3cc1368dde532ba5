// Matches phrases against a text. It tries each in turn, and remembers what could have stood at the furthest word reached.
import type { Range } from "@war/core";
import { NUMBERS } from "./numbers.ts";
import type { Phrase, Subject, Target } from "./phrase.ts";
import { TARGETS } from "./targets.ts";
import { wordsOf, type Span, type Word } from "./words.ts";

/** A number as it stands in the text. */
export interface NumberPiece extends Span {
  /** Such as `damage`. */
  readonly kind: string;
  /** Its kind, and from the second of that kind on, a count: `damage2`. */
  readonly knob: string;
  readonly value: number;
  readonly range: Range;
  readonly isSigned: boolean;
}

/** A word that follows the number before it. */
export interface CountedPiece extends Span {
  readonly one: string;
  readonly many: string;
}

/** An animal's name that follows a count. */
export interface NamePiece extends Span {
  readonly name: string;
}

/** One piece of a sentence. A string is a word in the language's own spelling, a tag or a name. */
export type Piece = string | NumberPiece | CountedPiece | NamePiece;

/** A phrase that was found, with what stood in its gaps. */
export interface Match<Meaning> {
  readonly phrase: Phrase<Meaning>;
  readonly numbers: NumberPiece[];
  readonly whom: Match<Target>[];
  tag?: string;
  name?: string;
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
const LACKS: Readonly<Record<Subject, string>> = {
  "a moment": 'An aura cannot choose by HP or damage, which it changes itself. Use an event, such as "At the start".',
  "the attacker": '"the attacker" needs the event "When hurt" or "On death".',
  "that ally": '"that ally" needs an event that is about an ally, such as "When an ally dies".',
  dice: "An aura cannot choose at random.",
};

export class Reader {
  readonly pieces: Piece[] = [];
  /** The targets that the sentence so far allows. */
  offered: readonly (Subject | undefined)[] = [];
  /** What could have stood at the furthest word that was reached. */
  expected: Expectation[] = [];
  readonly #text: string;
  readonly #words: readonly Word[];
  #at = 0;
  #furthest = 0;

  constructor(text: string) {
    this.#text = text;
    this.#words = wordsOf(text);
  }

  get isAtEnd(): boolean {
    return this.#at === this.#words.length;
  }

  /** The furthest word that was reached, or `undefined` if that is the end. */
  get stop(): Word | undefined {
    return this.#words[this.#furthest];
  }

  /** Reads the first of the phrases that fits, between two marks. If none does, it reads nothing. */
  read<Meaning>(phrases: readonly Phrase<Meaning>[], before = "", after = ""): Match<Meaning> | undefined {
    const [at, pieces] = [this.#at, this.pieces.length];
    for (const phrase of phrases) {
      const match: Match<Meaning> = { phrase, numbers: [], whom: [] };
      const parts = `${before} ${phrase.words} ${after}`.trim().split(" ");
      const fits = parts.every((_, index) => this.#readPart(parts.slice(index), match));
      if (fits && (!phrase.needs || this.offered.includes(phrase.needs))) return match;
      if (fits && phrase.needs) this.#expect({ text: LACKS[phrase.needs], isRemark: true }, this.#at - 1);
      [this.#at, this.pieces.length] = [at, pieces];
    }
    return undefined;
  }

  /** Reads one word, if it is next. */
  take(word: string): boolean {
    return this.#readWord([word]);
  }

  /** Reads the first of `parts`. The others show what was to follow. */
  #readPart(parts: readonly string[], match: Match<unknown>): boolean {
    const gap = /^\{(.+)\}$/.exec(parts[0] ?? "")?.[1];
    if (gap === undefined) return this.#readWord(parts);
    if (gap === "whom") return this.#readWhom(match);
    if (gap === "name") return this.#readName(match, parts.slice(1));
    return gap === "tag" ? this.#readTag(match) : this.#readNumber(gap, match);
  }

  #readWord(parts: readonly string[]): boolean {
    const [one = "", many] = (parts[0] ?? "").split("|");
    const word = this.#words[this.#at];
    const spellings = many ? [one, many] : /^an?$/.test(one) ? ["a", "an"] : [one.toLowerCase()];
    if (!word || !spellings.includes(word.key)) return this.#expect({ text: wordsAhead(parts) });
    this.pieces.push(many ? { one, many, start: word.start, end: word.end } : one);
    this.#at++;
    return true;
  }

  #readWhom({ whom }: Match<unknown>): boolean {
    for (let next = this.read(TARGETS); next; next = this.read(TARGETS, "and")) whom.push(next);
    return whom.length > 0;
  }

  #readNumber(gap: string, { numbers }: Match<unknown>): boolean {
    const [kind, isSigned, range = { min: 0, max: 0 }] = [gap.replace("+", ""), gap.startsWith("+"), NUMBERS[gap]];
    const [first, second] = this.#words.slice(this.#at);
    const digits = isSigned ? second : first;
    if (!first || (isSigned && !["+", "-"].includes(first.key)) || !digits || !/^\d/.test(digits.key))
      return this.#expect({ text: isSigned ? "(+ or − and a number)" : "(a number)" });
    const value = Number(isSigned ? first.key + digits.key : digits.key) + 0;
    if (/\D/.test(digits.key) || value < range.min || value > range.max) {
      const [min, max] = [range.min, range.max].map((end) => end.toLocaleString("en"));
      const text = `Use a whole number from ${min} to ${max}, in digits alone.`;
      return this.#expect({ text, isRemark: true }, this.#at + Number(isSigned));
    }
    const earlier = this.pieces.filter((piece) => typeof piece === "object" && "kind" in piece && piece.kind === kind);
    const knob = earlier.length > 0 ? `${kind}${earlier.length + 1}` : kind;
    const piece = { kind, knob, value, range, isSigned, start: first.start, end: digits.end };
    numbers.push(piece);
    this.pieces.push(piece);
    this.#at += isSigned ? 2 : 1;
    return true;
  }

  /** A tag is whatever stands before "ally" or "allies", and so it never fails. */
  #readTag(match: Match<unknown>): true {
    const ahead = this.#words.slice(this.#at, this.#at + MOST_WORDS_IN_A_TAG + 1);
    const length = ahead.findIndex(({ key }) => NOT_IN_TAGS.test(key));
    if (length > 0 && /^all(?:y|ies)$/.test(ahead[length]?.key ?? "")) match.tag = this.#takeAsWritten(length);
    return true;
  }

  /** A name runs up to the words that follow it in the phrase. It may hold a full stop, but no comma. */
  #readName(match: Match<unknown>, following: readonly string[]): boolean {
    const ahead = this.#words.slice(this.#at);
    // A leading number is a count, even one that was refused.
    if (match.numbers.length === 0 && /^[-+\d]/.test(ahead[0]?.key ?? "")) return false;
    const ends = (at: number): boolean => following.every((word, offset) => ahead[at + offset]?.key === word);
    const end = ahead.findIndex(({ key }, at) => key === "," || (at > 0 && ends(at)));
    // Without those words it runs to where they should begin, so that reading stops at the one that is wrong.
    const length =
      end > 0 && ends(end) ? end : [...ahead, undefined].findIndex((word) => !word || AFTER_NAMES.test(word.key));
    if (length === 0) return this.#expect({ text: "(the name of an animal)" });
    const [start = 0, last = 0] = [ahead[0]?.start, ahead[length - 1]?.end];
    match.name = this.#takeAsWritten(length);
    if (match.numbers.length > 0) this.pieces.splice(-1, 1, { name: match.name, start, end: last });
    return true;
  }

  #takeAsWritten(count: number): string {
    const [first, last] = [this.#words[this.#at], this.#words[(this.#at += count) - 1]];
    const text = this.#text.slice(first?.start, last?.end).replace(/["“”]/g, "").replace(/\s+/g, " ");
    this.pieces.push(text);
    return text;
  }

  #expect(expectation: Expectation, place = this.#at): false {
    if (place > this.#furthest) [this.#furthest, this.expected] = [place, []];
    if (place === this.#furthest) this.expected.push(expectation);
    return false;
  }
}

/** The fixed words with which some parts of a phrase begin. */
function wordsAhead(parts: readonly string[]): string {
  const words = parts.filter((part) => part !== "{tag}").map((part) => part.replace(/.*\|/, ""));
  const end = words.findIndex((word, at) => word.startsWith("{") || (at > 0 && word === ","));
  return (end < 0 ? words : words.slice(0, end)).join(" ");
}
