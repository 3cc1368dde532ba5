// Sentences as text, with their present numbers.
import { singularsOf } from "@war/core";
import { piecesOf, type Match, type Piece } from "./match.ts";
import { valueAt, valuesOf, type Values } from "./numbers.ts";
import { capitalised } from "./words.ts";

/** A sentence in the language's own spelling, however it was typed. With a `level`, it has only that level's numbers. */
export function print(sentence: Match, values: Values, level?: number): string {
  const text = textsOf(piecesOf(sentence), values, [], level).reduce(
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

function textsOf(pieces: readonly Piece[], values: Values, animals: readonly string[] = [], level?: number): string[] {
  let isOne = true;
  return pieces.map((piece, at) => {
    if (piece.type === "word") return (!isOne && piece.many) || piece.one;
    if (piece.type === "number") {
      const numbers = level === undefined ? valuesOf(piece, values) : [valueAt(piece, values, level)];
      isOne = numbers.every((number) => number === 1);
      return numbers
        .map((number, index) => (piece.isSigned ? signOf(number, index, numbers) : "") + String(Math.abs(number)))
        .join("/");
    }
    const before = pieces[at - 1];
    const isRecounted =
      piece.type === "name" && before?.type === "number" && before.values.every((number) => number === 1) !== isOne;
    if (!isRecounted) return piece.text;
    // One level's sentence is only shown, and has no roster to go by. So it drops just an s that is plainly a plural's.
    return level !== undefined && isOne
      ? piece.text.replace(/(?<=[^aeious])s$/, "")
      : counted(piece.text, isOne, animals);
  });
}

/** A later level's sign is left out where it is that of the first. */
function signOf(number: number, index: number, [first = 0]: readonly number[]): string {
  if (index > 0 && number < 0 === first < 0) return "";
  return number < 0 ? "-" : "+";
}

/** A name in the singular or the plural, wherever that still means the same one of the animals. */
function counted(name: string, isOne: boolean, animals: readonly string[]): string {
  const meant = (text: string): string | undefined =>
    singularsOf(text).find((each) => animals.some((animal) => animal.toLowerCase() === each.toLowerCase()));
  if (isOne) return meant(name) ?? name;
  return meant(`${name}s`) === name && !/(?:[sxzfy]|[cs]h)$/i.test(name) ? `${name}s` : name;
}
