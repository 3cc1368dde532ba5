// The grammar: `event, [condition,] effect[, limit].`, or an aura.
import { nearestName, printable, WarError, type AuraOptions } from "@war/core";
import { CONDITIONS, LIMITS, type Condition } from "./conditions.ts";
import { AURAS, EFFECTS, type Effect } from "./effects.ts";
import { EVENTS, type Trigger } from "./events.ts";
import { Reader, type Match, type Piece } from "./reader.ts";

/** A sentence that fires. */
export interface Rule {
  readonly event: Match<Trigger>;
  readonly condition: Match<Condition> | undefined;
  readonly effect: Match<Effect>;
  readonly limit: Match<number> | undefined;
}

export type Sentence = (Rule | { readonly aura: Match<Required<AuraOptions>> }) & { readonly pieces: readonly Piece[] };

const MOST_CHARACTERS = 1000;
const MOST_CHOICES_SHOWN = 16;

/** Reads an animal's sentences. A refusal names the word at which reading stopped, and what could stand there. */
export function readSentences(text: string): Sentence[] {
  if (typeof text !== "string") throw new WarError("invalid-trait", "An ability must be given as text.");
  if (text.length > MOST_CHARACTERS)
    throw new WarError("too-large", `An ability may be 1,000 characters long, but this one is ${text.length}.`);
  const reader = new Reader(text);
  const sentences = readAll(reader);
  if (!sentences) throw refusal(text, reader);
  return sentences;
}

/**
 * What could be typed next in an ability, for an editor. Each suggestion is the whole text, up to the word at which
 * reading stops, with some words that could stand there. Those that go on from a word half typed come alone.
 *
 * @example
 * ```ts
 * import { nextWords } from "@war/abilities";
 *
 * console.log(nextWords("When hurt, stun the att")[0]?.text); // When hurt, stun the attacker
 * ```
 */
export function nextWords(text: string): {
  /** The words that could come next. */
  readonly words: string;
  /** The text with them. */
  readonly text: string;
}[] {
  const reader = new Reader(text.slice(0, MOST_CHARACTERS));
  readAll(reader);
  const start = reader.stop?.start ?? text.length;
  const [before, typed] = [text.slice(0, start).trimEnd(), text.slice(start).trim().toLowerCase()];
  const choices = choicesOf(reader).filter((words) => !words.startsWith("("));
  const begun = choices.filter((words) => words.toLowerCase().startsWith(typed));
  return (begun.length > 0 ? begun : choices).map((choice) => {
    const words = /(?:^|\.)$/.test(before) ? capitalised(choice) : choice;
    return { words, text: `${before}${/^[,.%]/.test(words) || !before ? "" : " "}${words}` };
  });
}

/** Whether a text starts as a sentence does, whatever mistakes follow. */
export function beginsSentence(text: string): boolean {
  const start = `${text.slice(0, MOST_CHARACTERS)},`;
  return /^while it lives/i.test(text) || new Reader(start).read(EVENTS, "", ",") !== undefined;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function readAll(reader: Reader): Sentence[] | undefined {
  const sentences: Sentence[] = [];
  do {
    const start = reader.pieces.length;
    const sentence = readSentence(reader);
    const pieces = reader.pieces.slice(start);
    if (!sentence || !(reader.take(".") || reader.isAtEnd)) return undefined;
    sentences.push({ ...sentence, pieces });
  } while (!reader.isAtEnd);
  return sentences;
}

function readSentence(reader: Reader): Rule | { aura: Match<Required<AuraOptions>> } | undefined {
  const event = reader.read(EVENTS, "", ",");
  reader.offered = event ? ["dice", "a moment", event.phrase.offers] : [];
  if (!event) {
    const aura = reader.read(AURAS);
    return aura && { aura };
  }
  const condition = reader.read(CONDITIONS, "", ",");
  const effect = reader.read(EFFECTS);
  return effect && { event, condition, effect, limit: reader.read(LIMITS, ",") };
}

function choicesOf({ expected }: Reader): string[] {
  return [...new Set(expected.filter(({ isRemark }) => !isRemark).map(({ text }) => text))];
}

function refusal(text: string, reader: Reader): WarError {
  const { stop, expected } = reader;
  const subject = stop && text.slice(stop.start, stop.end).slice(0, 40);
  const before = text.slice(0, stop?.start).trim();
  const after = before && `, after "${before.length > 40 ? `…${before.slice(-40)}` : before}"`;
  const place = `Reading stopped at ${subject === undefined ? "the end" : `"${subject}"`}${after}.`;

  const choices = choicesOf(reader);
  const firstWords = [...new Set(choices.map((words) => words.replace(/^(\w+) .*/, "$1")))];
  const shown = (choices.length > MOST_CHOICES_SHOWN ? firstWords : choices).map((words) =>
    words.startsWith("(") ? words.slice(1, -1) : `"${words}"`,
  );
  const suggestion =
    subject &&
    nearestName(
      subject,
      firstWords.filter((word) => /^\w/.test(word) && word !== stop.key),
    );
  const advice =
    expected.find(({ isRemark }) => isRemark)?.text ??
    `${suggestion ? `Did you mean "${suggestion}"? ` : ""}What can stand there: ${shown.join(", ")}.`;
  return new WarError("invalid-trait", printable(`${place} ${advice}`), { subject, suggestion });
}
