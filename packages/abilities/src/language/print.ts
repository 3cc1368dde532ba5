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
export function rewrite(
  text: string,
  sentences: readonly Sentence[],
  values: Values,
  animals: readonly string[],
): string {
  const pieces = sentences.flatMap((sentence) => sentence.pieces);
  const [before, after] = [textsOf(pieces, {}), textsOf(pieces, values, animals)];
  return pieces.reduceRight<string>(
    (edited, piece, at) =>
      typeof piece === "string" || before[at] === after[at]
        ? edited
        : edited.slice(0, piece.start) + (after[at] ?? "") + edited.slice(piece.end),
    text,
  );
}

function textsOf(pieces: readonly Piece[], values: Values, animals: readonly string[] = []): string[] {
  let [count, written] = [1, 1];
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("name" in piece) return (count === 1) === (written === 1) ? piece.name : counted(piece.name, count, animals);
    if (!("knob" in piece)) return count === 1 ? piece.one : piece.many;
    [count, written] = [values[piece.knob] ?? piece.value, piece.value];
    return piece.isSigned && count >= 0 ? `+${count}` : String(count);
  });
}

/** A name in the singular or the plural, wherever that still means the same one of the animals. */
function counted(name: string, count: number, animals: readonly string[]): string {
  const isAnimal = (text: string): boolean => animals.some((each) => each.toLowerCase() === text.toLowerCase());
  if (count === 1) return isAnimal(name) || !isAnimal(name.slice(0, -1)) ? name : name.slice(0, -1);
  return isAnimal(name) && !isAnimal(`${name}s`) && !/(?:[sxzfy]|[cs]h)$/i.test(name) ? `${name}s` : name;
}
