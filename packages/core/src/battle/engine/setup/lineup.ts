import { WarError } from "../../../errors.ts";
import { isNumeric } from "../../../names.ts";
import { rulesetOf, type Registry } from "../../../registry.ts";
import { plural } from "../../../text.ts";
import { readTeam, sizes, type NamedSlot, type Slot } from "./setup.ts";
import { isSlot, isSpelt, parseSlot } from "./slot-text.ts";
import type { Rules } from "../../plugin-api/rules.ts";
import type { TeamNumber } from "../../plugin-api/team.ts";

// A comment, a name in quotes, a separator that no name can span, or a word. Spaces fall between matches.
const TOKEN = /#.*|"([^"\r\n]*)"|“([^”\r\n]*)”|'([^'\r\n]*)'|([\r\n\t,;|[\]])|([^\s,;|#"[\]]+)/g;
/** What keeps a name from being read as plain words: a mark that TOKEN knows, a start like two IDs, or too many words. */
const AWKWARD = /[#",;|[\]]|(?:^| )['“]|^[-+.\d]+ [-+.\d]|^(?:\S+ ){8}/;
const VERSUS = /^(vs\.?|versus)$/i;
const MAX_WORDS_IN_A_NAME = 8;
const tokensOf = new WeakMap<object, RegExp>();
const SIZES = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/** The slots in some text, and how many of them came before each `vs` and each line end. */
interface Reading {
  readonly names: NamedSlot[];
  readonly versus: number[];
  readonly lineEnds: Set<number>;
}

/**
 * Reads two teams from text. Animals are given by ID or by name, in any case, and a name may hold spaces or be quoted.
 * They are separated by spaces, tabs, commas, semicolons or line ends. `vs` may stand between the teams, as it must for short ones, and `#` starts
 * a comment. `Ant+Honey` and `Ant+Level:2` add a trait to an animal, and `empty` leaves a position so.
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
export function parseLineup(text: string, registry: Registry): [NamedSlot[], NamedSlot[]] {
  const reading = read(text, registry);
  const split = findSplit(reading, rulesetOf(registry).rules);
  const teams: [NamedSlot[], NamedSlot[]] = [reading.names.slice(0, split), reading.names.slice(split)];
  readTeam(rulesetOf(registry), teams[0], 1);
  readTeam(rulesetOf(registry), teams[1], 2);
  return teams;
}

/** How many of the names are the first team's. */
function findSplit({ names, versus, lineEnds }: Reading, rules: Rules): number {
  const { teamSize, minTeamSize } = rules;
  const lines = [...lineEnds].filter((count) => count > 0 && count < names.length);
  const marked = versus.find((count) => count !== teamSize) ?? versus[0] ?? (lines.length === 1 ? lines[0] : undefined);
  if (names.length !== 2 * teamSize && (minTeamSize === teamSize || marked === undefined)) {
    const needs = `${2 * teamSize} animals, ${SIZES[teamSize - 1] ?? teamSize} for each team`;
    const advice =
      minTeamSize < teamSize ? ' For shorter teams, put "vs" between them.' : fewerAdvice(rules, names.length / 2);
    throw new WarError("invalid-lineup", `A battle needs ${needs}, but got ${names.length}.${advice}`);
  }
  if (minTeamSize < teamSize && new Set(versus).size > 1)
    throw new WarError("invalid-lineup", 'A battle has two teams, and so one "vs".');
  const split = marked ?? teamSize;
  if ([split, names.length - split].every((count) => count >= minTeamSize && count <= teamSize)) return split;
  const counts = `${plural(split, "animal")} and ${names.length - split}`;
  throw new WarError("invalid-lineup", `Each team needs ${sizes(rules, "animal")}, but these have ${counts}.`);
}

/** A line is often played short, so its designer is told how to allow that. */
function fewerAdvice({ closeRanks, minTeamSize }: Rules, count: number): string {
  return closeRanks && count > 0 && count < minTeamSize ? " To allow fewer, set the rule minTeamSize." : "";
}

/**
 * Reads one legal team, written as for {@link parseLineup}.
 *
 * @param number - The number that an error message gives the team.
 * @throws {@link WarError} `unknown-animal` for a name or an ID that is not registered, and `invalid-lineup` if the
 * team is not legal.
 */
export function parseTeam(text: string, registry: Registry, number: TeamNumber = 1): NamedSlot[] {
  const { names } = read(text, registry);
  const { rules } = rulesetOf(registry);
  if (names.length < rules.minTeamSize || names.length > rules.teamSize) {
    const advice = fewerAdvice(rules, names.length);
    throw new WarError("invalid-lineup", `A team needs ${sizes(rules, "animal")}, but got ${names.length}.${advice}`);
  }
  readTeam(rulesetOf(registry), names, number);
  return names;
}

/**
 * Refuses a team that a {@link Game} would refuse, without making one.
 *
 * @throws {@link WarError} `unknown-animal`, or `invalid-lineup` if the team is not legal.
 */
export function checkTeam(team: readonly Slot[], registry: Registry): void {
  readTeam(rulesetOf(registry), team, 1);
}

function read(text: string, registry: Registry): Reading {
  const reading: Reading = { names: [], versus: [], lineEnds: new Set() };
  let words: string[] = [];
  for (const [token, , name, double, curly, single, separator, plain] of text.matchAll(tokensFor(registry))) {
    const word = name?.replaceAll('""', '"') ?? plain;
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

/** TOKEN, after a pattern that takes a name such as `C# Cat` as one word, with its items and any quotes around it. */
function tokensFor(registry: Registry): RegExp {
  const known = tokensOf.get(rulesetOf(registry));
  if (known) return known;
  // Where there is an Ant and a Queen, `Ant, Queen` is those two.
  const isList = (name: string): boolean =>
    /[,;|]/.test(name) && name.split(/[,;|]/).every((part) => registry.findAnimal(part));
  const names = registry.animals
    .map(({ name }) => name)
    .filter((name) => AWKWARD.test(name) && !isList(name))
    .sort((a, b) => b.length - a.length)
    .map((name) =>
      name
        .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
        .replaceAll(" ", " *")
        .replaceAll('"', '""?'),
    );
  const slot = String.raw`(?:${names.join("|") || "(?!)"})(?:\+[^\s,;|#"'[\]]*)?`;
  const tokens = new RegExp(String.raw`(["']?)(${slot})\1(?![^\s,;|\]])|${TOKEN.source}`, "gi");
  tokensOf.set(rulesetOf(registry), tokens);
  return tokens;
}

/** Takes the longest name at each point, so that `Army Ant Queen` is one animal. */
function readWords(words: readonly string[], registry: Registry, { names, versus }: Reading): void {
  for (let start = 0, length; start < words.length; start += length) {
    const phrase = (count: number): string => words.slice(start, start + count).join(" ");
    const word = phrase(1);
    const mayGoOn = !isNumeric(word) || !isNumeric(words[start + 1]?.split("+")[0] ?? "0");
    length = mayGoOn ? Math.min(MAX_WORDS_IN_A_NAME, words.length - start) : 1;
    while (length > 1 && !isSlot(words.slice(start, start + length), registry)) length--;
    if (length === 1 && VERSUS.test(word) && !isSpelt(word, registry)) versus.push(names.length);
    else names.push(parseSlot(phrase(length), registry));
  }
}
