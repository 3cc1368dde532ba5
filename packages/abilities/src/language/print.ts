// Sentences as text, with their present numbers.
import { piecesOf, type Match, type Piece } from "./match.ts";
import type { Values } from "./numbers.ts";
import { capitalised } from "./words.ts";

/** A sentence in the language's own spelling, however it was typed. */
export function print(sentence: Match, values: Values): string {
  const text = textsOf(piecesOf(sentence), values).reduce(
    (all, word) => `${all}${/^[,%]$/.test(word) ? "" : " "}${word}`,
  );
  return `${capitalised(text).replace(/^When an (?![aeiou])/i, "When a ")}.`;
}

/**
 * The text that the sentences were read from, in which only the numbers that differ, and their plurals, are changed.
 *
 * @param animals - The names that a count may stand before.
 */
export function rewrite(text: string, sentences: readonly Match[], values: Values, animals: readonly string[]): string {
  const pieces = sentences.flatMap(piecesOf);
  const [before, after] = [textsOf(pieces, {}), textsOf(pieces, values, animals)];
  return pieces.reduceRight<string>(
    (edited, { start, end }, at) =>
      before[at] === after[at] ? edited : edited.slice(0, start) + (after[at] ?? "") + edited.slice(end),
    text,
  );
}

function textsOf(pieces: readonly Piece[], values: Values, animals: readonly string[] = []): string[] {
  let count = 1;
  return pieces.map((piece, at) => {
    if (piece.type === "word") return (count !== 1 && piece.many) || piece.one;
    if (piece.type === "number") {
      count = values[piece.knob] ?? piece.value;
      return piece.isSigned && count >= 0 ? `+${count}` : String(count);
    }
    const before = pieces[at - 1];
    const isRecounted = piece.type === "name" && before?.type === "number" && (before.value === 1) !== (count === 1);
    return isRecounted ? counted(piece.text, count, animals) : piece.text;
  });
}

/** A name in the singular or the plural, wherever that still means the same one of the animals. */
function counted(name: string, count: number, animals: readonly string[]): string {
  const isAnimal = (text: string): boolean => animals.some((each) => each.toLowerCase() === text.toLowerCase());
  if (count === 1) return isAnimal(name) || !isAnimal(name.slice(0, -1)) ? name : name.slice(0, -1);
  return isAnimal(name) && !isAnimal(`${name}s`) && !/(?:[sxzfy]|[cs]h)$/i.test(name) ? `${name}s` : name;
}
