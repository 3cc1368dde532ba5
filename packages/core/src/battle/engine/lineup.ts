import { WarError } from "../../errors.ts";
import { foldCase, isNumeric, nameKey } from "../../names.ts";
import { rulesetOf, type Registry } from "../../registry.ts";
import { plural } from "../../text.ts";
import { readTeam } from "./setup.ts";
import type { TeamNumber } from "../plugin-api/team.ts";

// A comment, a name in quotes, a separator that no name can span, or a word. Spaces fall between matches.
const TOKEN = /#.*|"([^"\r\n]*)"|“([^”\r\n]*)”|'([^'\r\n]*)'|([\r\n\t,;|[\]])|([^\s,;|#"[\]]+)/g;
const VERSUS = /^(vs\.?|versus)$/i;
const MAX_WORDS_IN_A_NAME = 8;
const SIZES = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/** The names in some text, and how many of them came before each `vs` and each line end. */
interface Reading {
  readonly names: string[];
  readonly versus: number[];
  readonly lineEnds: Set<number>;
}

/**
 * Reads two teams from text. Animals are given by ID or by name, in any case, and a name may hold spaces or be quoted.
 * They are separated by spaces, tabs, commas, semicolons or line ends. `vs` may stand between the teams, and `#` starts
 * a comment.
 *
 * @returns Two legal teams, by their registered names.
 * @throws {@link WarError} `unknown-animal` for a name or an ID that is not registered, and `invalid-lineup` unless
 * there are two legal teams.
 *
 * @example
 * ```ts
 * import { Game, Registry, parseLineup } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * const teams = parseLineup("dog, hawk, bat, Army Ant, shark vs 1 4 5 1 2", registry);
 * new Game({ registry, teams }).run();
 * ```
 */
export function parseLineup(text: string, registry: Registry): [string[], string[]] {
  const { names, versus, lineEnds } = read(text, registry);
  const { teamSize } = rulesetOf(registry).rules;
  const lines = [...lineEnds].filter((count) => count > 0 && count < names.length);
  const split =
    versus.find((count) => count !== teamSize) ?? (!versus.length && lines.length === 1 ? lines[0] : undefined);
  if (names.length !== 2 * teamSize) {
    const needs = `${2 * teamSize} animals, ${SIZES[teamSize - 1] ?? teamSize} for each team`;
    throw new WarError("invalid-lineup", `A battle needs ${needs}, but got ${names.length}.`);
  }
  if (split !== undefined && split !== teamSize) {
    const counts = `${plural(split, "animal")} and ${names.length - split}`;
    throw new WarError("invalid-lineup", `Each team needs ${plural(teamSize, "animal")}, but these have ${counts}.`);
  }
  const teams: [string[], string[]] = [names.slice(0, teamSize), names.slice(teamSize)];
  readTeam(rulesetOf(registry), teams[0], 1);
  readTeam(rulesetOf(registry), teams[1], 2);
  return teams;
}

/**
 * Reads one legal team, written as for {@link parseLineup}.
 *
 * @param number - The number that an error message gives the team.
 * @throws {@link WarError} `unknown-animal` for a name or an ID that is not registered, and `invalid-lineup` if the
 * team is not legal.
 */
export function parseTeam(text: string, registry: Registry, number: TeamNumber = 1): string[] {
  const { names } = read(text, registry);
  const { teamSize } = rulesetOf(registry).rules;
  if (names.length !== teamSize)
    throw new WarError("invalid-lineup", `A team needs ${plural(teamSize, "animal")}, but got ${names.length}.`);
  readTeam(rulesetOf(registry), names, number);
  return names;
}

function read(text: string, registry: Registry): Reading {
  const reading: Reading = { names: [], versus: [], lineEnds: new Set() };
  let words: string[] = [];
  for (const [token, double, curly, single, separator, word] of quoteHashNames(text, registry).matchAll(TOKEN)) {
    if (word !== undefined) {
      words.push(word);
      continue;
    }
    readWords(words, registry, reading);
    words = [];
    const quoted = double ?? curly ?? single;
    if (quoted !== undefined) {
      // Quotes hold one name, or else a whole team or line-up that a spreadsheet put in one cell.
      const names = registry.findAnimal(quoted) ? [quoted] : quoted.split(/[\s,;]+/).filter(Boolean);
      readWords(names, registry, reading);
    } else if (separator && "\r\n".includes(token)) reading.lineEnds.add(reading.names.length);
  }
  readWords(words, registry, reading);
  return reading;
}

/** Puts quotes around registered names such as `C# Cat`, so that their `#` starts no comment. */
function quoteHashNames(text: string, registry: Registry): string {
  if (!text.includes("#")) return text;
  const patterns = registry.animals
    .map(({ name }) => name)
    .filter((name) => name.includes("#"))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", " *"));
  if (patterns.length === 0) return text;
  const quotedOrName = new RegExp(`"[^"\\r\\n]*"|(?<![^\\s,;|[])(${patterns.join("|")})(?![^\\s,;|\\]])`, "gi");
  return text.replace(quotedOrName, (match, name?: string) => (name ? `"${name}"` : match));
}

/** Takes the longest name at each point, so that `Army Ant Queen` is one animal. */
function readWords(words: readonly string[], registry: Registry, { names, versus }: Reading): void {
  for (let start = 0, length; start < words.length; start += length) {
    const phrase = (count: number): string => words.slice(start, start + count).join(" ");
    const word = phrase(1);
    const mayGoOn = !isNumeric(word) || !isNumeric(words[start + 1] ?? "0");
    length = mayGoOn ? Math.min(MAX_WORDS_IN_A_NAME, words.length - start) : 1;
    while (length > 1 && !isOneName(words.slice(start, start + length), registry)) length--;
    if (length === 1 && VERSUS.test(word) && !registry.findAnimal(word)) versus.push(names.length);
    else names.push(registry.animal(phrase(length)).name);
  }
}

/** A loose spelling drops punctuation, but it may not swallow a whole word of it, which may be a name such as `???`. */
function isOneName(words: readonly string[], registry: Registry): boolean {
  const phrase = words.join(" ");
  const name = registry.findAnimal(phrase)?.name;
  return name !== undefined && (words.every(nameKey) || foldCase(name) === foldCase(phrase));
}
