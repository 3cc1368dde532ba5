// A team to a row, with its name first or under a header.
import { parseTeam, printable, WarError, type NamedSlot, type Registry } from "@war/core";
import { inFile } from "../io/failure.ts";
import { textOf, type Chunks } from "../io/lines.ts";
import { attempt, inSomeVersion, type Versions } from "./attempt.ts";
import { animalTexts, type Entry } from "./entry.ts";
import { asWritten, isSlot, isTrait } from "./slots.ts";
import { readTable } from "./table.ts";

/** A row's team, and its name if it has one. An empty cell under a title gives an empty name. */
interface Reading {
  readonly name?: string | undefined;
  readonly team: NamedSlot[];
  /** Whether its name is a first cell that nothing marks as one. */
  readonly isNameGuessed?: boolean;
}

/** Reads teams as their rows arrive, with each row's titles and cells as `fields`. `source` is what messages call the file, and `chosen` says where it has its animals. */
export async function* readTeamRows(
  chunks: Chunks,
  source: string,
  versions: Versions,
  chosen?: readonly string[],
): AsyncGenerator<Reading & { readonly line: number; readonly fields: (readonly [string, string])[] }> {
  const widest = widestOf(versions);
  let unnamed: number | undefined;
  let guess: string | undefined;
  for await (const entry of teamEntries(chunks, versions, chosen)) {
    const line = entry.number;
    const reading = inFile(`${source}, line ${line}`, () => readRow(entry, versions, widest));
    if (!reading.name) unnamed ??= line;
    if (reading.isNameGuessed)
      guess ??= `Line ${line} starts with "${printable(reading.name ?? "")}", which is taken as a name.`;
    // Among named rows, "2, Cat, Cat" may be a team called 2 that is an animal short. Or the name is a misspelt animal.
    if (guess && unnamed) {
      const problem = "This team lacks a name or an animal, which other lines have.";
      throw new WarError("invalid-lineup", `In ${source}, line ${unnamed}: ${problem} ${guess}`);
    }
    const fields = entry.header?.titles.map((title, at) => [title, entry.cells[at] ?? ""] as const) ?? [];
    yield { ...reading, line, fields };
  }
}

/** The rows that should hold teams, unread. */
export function teamEntries(chunks: Chunks, versions: Versions, chosen?: readonly string[]): AsyncGenerator<Entry> {
  return readTable(chunks, { versions, rules: widestOf(versions).rules, teams: 1, chosen });
}

/** The table must have room for the largest teams. */
function widestOf(versions: Versions): Registry {
  return versions.reduce((best, other) => (other.rules.teamSize > best.rules.teamSize ? other : best));
}

/** A row is read by its header, or else as `Name: animals`, as animals alone, or as a name and then animals. */
function readRow(entry: Entry, versions: Versions, widest: Registry): Reading {
  const { cells, delimiter, header } = entry;
  const teamIn = (text: string): NamedSlot[] => inSomeVersion(versions, (registry) => parseTeam(text, registry));
  const [label, rest] = labelled(textOf(entry), widest) ?? [];
  const [animals] = animalTexts(entry, 1, widest) ?? [];
  const at = header?.name ?? -1;
  // Only a title promises a name.
  if (animals !== undefined)
    return { name: header?.titles[at] ? cells[at] : cells[at] || undefined, team: teamIn(animals) };
  if (rest) return { name: label || undefined, team: teamIn(rest) };

  const [first = "", ...others] = cells.filter(Boolean);
  const teamOf = (some: readonly string[]): NamedSlot[] =>
    teamIn(some.map((cell) => asWritten(cell, widest)).join(delimiter === " " ? " " : ","));
  const whole = (): NamedSlot[] => teamOf([first, ...others]);
  const isAnimalFirst = others.length < widest.rules.teamSize && versions.some((registry) => isSlot(first, registry));
  const team = isAnimalFirst || others.length === 0 ? whole() : attempt(whole);
  return team ? { team } : { name: first, team: teamOf(others), isNameGuessed: true };
}

/** Splits `Name: animals`, unless its colon is that of `Ant+Level:2`. */
function labelled(text: string, registry: Registry): [label: string, rest: string] | undefined {
  const [, label, rest] = /^(?!\s*")([^:,;\t]+):(.+)$/.exec(text) ?? [];
  if (!label || !rest) return undefined;
  const [, holder, item] = /([^\s|]*)\s*\+([^+]+)$/.exec(label) ?? [];
  const isItem = item && (isTrait(item, registry) || (/^\S/.test(rest) && isSlot(holder ?? "", registry)));
  return isItem && /^\s*(?:\w+=|-?\d)/.test(rest) ? undefined : [label.trim(), rest];
}
