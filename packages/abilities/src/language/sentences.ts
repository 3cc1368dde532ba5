// Reads an animal's sentences, and says what is wrong with those that cannot be read.
import { nearestName, printable, WarError } from "@war/core";
import { languageOf, type Language, type LanguageOptions } from "./language.ts";
import { matchesIn, numbersIn, piecesOf, type Match, type Sentence } from "./match.ts";
import { Reader, type Reading } from "./reader.ts";
import { withoutShorthand, withWhomFirst } from "./shorthand.ts";
import { capitalised, type Span } from "./words.ts";

const MOST_CHARACTERS = 1000;
const MOST_CHOICES_SHOWN = 32;
/** The kinds of phrase that a plugin can add, and so reword. */
const USERS_KINDS = ["event", "condition", "effect", "target", "amount", "filter", "limit"];

/** The words of a target that may be more than one animal. */
const SEVERAL = /^(?:all |everyone$|its neighbours$|the offers$)|\{targets\}/;

/** What to say of a phrase whose sentence lacks what it needs. */
const LACKS: Readonly<Record<string, string>> = {
  "a moment": 'An aura cannot choose by HP or damage, which it changes itself. Use an event, such as "At the start".',
  "the attacker": '"the attacker" needs the event "When hurt" or "On death".',
  "that ally": '"that ally" needs an event that is about an ally, such as "When an ally dies".',
  dice: "An aura cannot choose at random.",
};

/** A refusal names the word at which reading stopped, and what could stand there. */
export function readSentences(text: string, language: Language): Sentence[] {
  if (typeof text !== "string") throw new WarError("invalid-trait", "An ability must be given as text.");
  if (text.length > MOST_CHARACTERS)
    throw new WarError("too-large", `An ability may be 1,000 characters long, but this one is ${text.length}.`);
  const { reader, read, isWhole } = readAll(text, language);
  const ordered = withWhomFirst(text);
  const spelt = withoutShorthand(ordered);
  // Such a text either cannot be read, or has its numbers taken for a name. A plugin's "gain +1/-2 gems" does neither.
  const pieces = read.flatMap(([best]) => piecesOf(best?.parts[0] as Match));
  if (spelt !== text && (!isWhole || pieces.some((piece) => "text" in piece && /^[+−–-]|\//.test(piece.text)))) {
    const reason =
      spelt === ordered
        ? "Say whom before the numbers."
        : "A slash parts the numbers of levels, and not damage from HP.";
    throw new WarError("invalid-trait", printable(`${reason} Write: "${spelt}"`));
  }
  const sentences = read.map((readings) => settle(readings, text, language));
  if (!isWhole) throw refusal(text, reader);
  const counts = new Map<string, number>();
  for (const piece of numbersIn(sentences)) {
    const count = (counts.get(piece.gap) ?? 0) + 1;
    counts.set(piece.gap, count);
    if (count > 1) piece.knob += String(count);
  }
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
export function nextWords(
  text: string,
  options: LanguageOptions = {},
): {
  /** The words that could come next. */
  readonly words: string;
  /** The text with them. */
  readonly text: string;
}[] {
  const { reader } = readAll(text.slice(0, MOST_CHARACTERS), languageOf(options));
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
  const reader = new Reader(`${text.slice(0, MOST_CHARACTERS)},`, languageOf());
  const events = reader.read({ gap: "event", filler: "event" }, 0);
  return /^(?:while it lives|it (?:deals|takes) \d)/i.test(text) || events.some(({ end }) => reader.has(",", end));
}

/** The refusal of a sentence that could be either of two. */
export function doubt(one: Match, other: Match): WarError {
  const [a, b] = [one, other].map((each) => matchesIn(each).filter(({ kind }) => USERS_KINDS.includes(kind))) as [
    Match[],
    Match[],
  ];
  const own = (these: Match[], those: Match[]): string =>
    (these.find(({ words }) => !those.some((match) => match.words === words)) ?? these.at(-1))?.words ?? "";
  const message = `It can be read in two ways: with the phrase "${own(a, b)}", or with "${own(b, a)}". Reword one.`;
  return new WarError("invalid-trait", printable(message));
}

/** The readings of each sentence, as far as they can be read. */
function readAll(text: string, language: Language): { reader: Reader; read: Reading[][]; isWhole: boolean } {
  const [reader, lenient] = [new Reader(text, language), new Reader(text, language, true)];
  const { length } = reader.words;
  const readingsAt = (each: Reader, at: number): Reading[] =>
    each.read({ gap: "sentence", filler: "sentence" }, at).filter(({ end }) => each.has(".", end) || end === length);
  const read: Reading[][] = [];
  for (let at = 0; at < length || read.length === 0;) {
    const usual = readingsAt(reader, at);
    const readings = usual.length > 0 ? usual : readingsAt(lenient, at);
    if (!readings[0]) return { reader, read, isWhole: false };
    read.push(readings);
    at = readings[0].end + 1;
  }
  return { reader, read, isWhole: true };
}

/** Takes the reading with the fewest guesses, and checks that its event has what its other phrases need. */
function settle(readings: readonly Reading[], text: string, language: Language): Sentence {
  const [sentence, ...rivals] = readings.map(({ parts }) => parts[0]) as [Match, ...Match[]];
  if (rivals[0] && readings[0]?.guesses === readings[1]?.guesses) throw doubt(sentence, rivals[0]);
  const matches = matchesIn(sentence);
  const event = matches.find(({ kind }) => kind === "event");
  const offered = ["nothing", ...(event ? ["dice", "a moment", language.find(event).offers] : [])];
  const place = event ? language.find(event).only : "a battle";
  for (const match of matches) {
    const { needs = "nothing", only = place } = language.find(match);
    if (only !== place) throw misplaced(match, text, only, place);
    if (match.kind === "one" && SEVERAL.test((match.parts[0] as Match).words))
      throw stoppedAt(piecesOf(match)[0], text, 'This needs a single animal, such as "the first enemy".');
    if (!offered.includes(needs)) throw stoppedAt(piecesOf(match).at(-1), text, LACKS[needs] ?? "");
  }
  return { ...sentence, rivals };
}

function misplaced(match: Match, text: string, only = "", place = ""): WarError {
  const pieces = piecesOf(match);
  const words = text.slice(pieces[0]?.start, pieces.at(-1)?.end).slice(0, 60);
  return new WarError(
    "invalid-trait",
    printable(`"${words}" works only in ${only}, but this sentence acts in ${place}.`),
  );
}

function choicesOf({ expected }: Reader): string[] {
  return [...new Set(expected.filter(({ isRemark }) => !isRemark).map(({ text }) => text))];
}

function refusal(text: string, reader: Reader): WarError {
  const { stop, expected } = reader;
  const choices = choicesOf(reader);
  const firstWords = [...new Set(choices.map((words) => words.replace(/^(\w+) .*/, "$1")))];
  const shown = (choices.length > MOST_CHOICES_SHOWN ? firstWords : choices).map((words) =>
    words.startsWith("(") ? words.slice(1, -1) : `"${words}"`,
  );
  const suggestion =
    stop &&
    nearestName(
      text.slice(stop.start, stop.end).slice(0, 40),
      firstWords.filter((word) => /^\w/.test(word) && word !== stop.key),
    );
  const advice =
    expected.find(({ isRemark }) => isRemark)?.text ??
    `${suggestion ? `Did you mean "${suggestion}"? ` : ""}What can stand there: ${shown.join(", ")}.`;
  return stoppedAt(stop, text, advice, suggestion);
}

function stoppedAt(stop: Span | undefined, text: string, advice: string, suggestion?: string): WarError {
  const subject = stop && text.slice(stop.start, stop.end).slice(0, 40);
  const before = text.slice(0, stop?.start).trim();
  const after = before && `, after "${before.length > 40 ? `…${before.slice(-40)}` : before}"`;
  const place = `Reading stopped at ${subject === undefined ? "the end" : `"${subject}"`}${after}.`;
  return new WarError("invalid-trait", printable(`${place} ${advice}`), { subject, suggestion });
}
