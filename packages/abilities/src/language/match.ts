// A sentence that has been read. It is plain data, and what it means is looked up in a language.
import type { Phrase, Range } from "@war/core";
import type { Span } from "./words.ts";

/** A number as it stands in the text. */
export interface NumberPiece extends Span {
  readonly type: "number";
  /** Such as `damage`. */
  readonly gap: string;
  /** Its gap, and from an ability's second of that name on, a count: `damage2`. */
  knob: string;
  /** One, or one for each level. */
  readonly values: readonly number[];
  readonly range: Range;
  readonly isSigned: boolean;
}

/** A word of the language. One with `many` follows the number before it. */
export interface WordPiece extends Span {
  readonly type: "word";
  readonly one: string;
  readonly many?: string | undefined;
}

/** A tag, or the name of an animal or a trait, as it was written. A kind is a tag that may be in the plural. */
export interface TextPiece extends Span {
  readonly type: "tag" | "kind" | "name" | "trait";
  readonly text: string;
}

export type Piece = NumberPiece | WordPiece | TextPiece;

/** A phrase that was found. */
export interface Match extends Phrase {
  readonly type: "match";
  /** The gap that it fills. */
  readonly gap: string;
  readonly parts: readonly (Piece | Match)[];
}

export interface Sentence extends Match {
  /** Other readings, which take more of its words for tags and names. They count in a game that has those. */
  readonly rivals: readonly Match[];
}

export function piecesOf({ parts }: Match): Piece[] {
  return parts.flatMap((part) => (part.type === "match" ? piecesOf(part) : part));
}

/** A match and all those within it, from the left. */
export function matchesIn(match: Match): Match[] {
  return [match, ...match.parts.flatMap((part) => (part.type === "match" ? matchesIn(part) : []))];
}

export function numbersIn(sentences: readonly Match[]): NumberPiece[] {
  return sentences.flatMap(piecesOf).filter((piece) => piece.type === "number");
}

/** The traits that their effects give, and not those that an event or a filter only asks about. */
export function traitsGivenIn(sentences: readonly Match[]): string[] {
  return ownTextsIn(sentences, "trait", ({ kind }) => kind === "effect");
}

/** The texts in some of their phrases, without those of the phrases within them, such as filters. */
export function ownTextsIn(
  sentences: readonly Match[],
  type: TextPiece["type"],
  test: (phrase: Match) => boolean,
): string[] {
  const parts = sentences
    .flatMap(matchesIn)
    .filter(test)
    .flatMap((phrase) => phrase.parts);
  return parts.flatMap((part) => (part.type === type ? part.text : []));
}

/** The tags that sentences name, or the animals, or the traits. */
export function textsIn(sentences: readonly Match[], type: TextPiece["type"]): string[] {
  return sentences.flatMap(piecesOf).flatMap((piece) => (piece.type === type ? piece.text : []));
}
