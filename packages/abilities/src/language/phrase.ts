// The language is tables of phrases. A phrase is its words, with gaps in braces, and what it means once they are filled:
//
//   {damage}      a number of one of the kinds in numbers.ts
//   ally|allies   a word that follows the number before it
//   {tag}         a tag, or nothing
//   {whom}        one or more targets
//   {name}        the name of an animal
import type { Animal } from "@war/core";

/** Chooses among the living. `other` is whom the event is about: the attacker, or that ally. */
export type Target = (self: Animal, other: Animal | undefined) => readonly Animal[];

/** What stood in a phrase's gaps. A gap that the phrase lacks has a value that does nothing. */
export interface Gaps {
  /** Its numbers, by their kinds. */
  readonly numbers: Readonly<Partial<Record<string, number>>>;
  readonly hasTag: (animal: Animal) => boolean;
  readonly whom: Target;
  readonly name: string;
}

/** What an event has to offer to the rest of its sentence, and what a target may need of it. */
export type Subject = "the attacker" | "that ally" | "dice" | "a moment";

export interface Phrase<Meaning> {
  readonly words: string;
  readonly means: (gaps: Gaps) => Meaning;
  readonly offers?: Subject;
  readonly needs?: Subject;
}
