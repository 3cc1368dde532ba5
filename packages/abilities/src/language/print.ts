// Sentences as text, with their present numbers.
import type { Values } from "./numbers.ts";
import type { NumberPiece, Piece } from "./reader.ts";
import { capitalised, type Sentence } from "./sentences.ts";

export function numbersIn(sentences: readonly Sentence[]): NumberPiece[] {
  return sentences.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece === "object" && "knob" in piece));
}

/** A sentence in the language's own spelling, however it was typed. */
export function print({ pieces }: Sentence, values: Values): string {
  const text = textsOf(pieces, values).reduce((all, word) => `${all}${/^[,%]$/.test(word) ? "" : " "}${word}`);
  return `${capitalised(text).replace(/^When an (?![aeiou])/i, "When a ")}.`;
}

/** The text that the sentences were read from, in which only the numbers that differ, and their plurals, are changed. */
export function rewrite(text: string, sentences: readonly Sentence[], values: Values): string {
  const pieces = sentences.flatMap((sentence) => sentence.pieces);
  const [before, after] = [textsOf(pieces, {}), textsOf(pieces, values)];
  return pieces.reduceRight<string>(
    (edited, piece, at) =>
      typeof piece === "string" || before[at] === after[at]
        ? edited
        : edited.slice(0, piece.start) + (after[at] ?? "") + edited.slice(piece.end),
    text,
  );
}

function textsOf(pieces: readonly Piece[], values: Values): string[] {
  let count = 1;
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if (!("knob" in piece)) return count === 1 ? piece.one : piece.many;
    count = values[piece.knob] ?? piece.value;
    return piece.isSigned && count >= 0 ? `+${count}` : String(count);
  });
}
