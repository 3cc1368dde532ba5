import { printable, WarError, type Phrase } from "@war/core";
import { AMOUNTS } from "./amounts.ts";
import { CONDITIONS, LIMITS } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { EVENTS } from "./events.ts";
import { FILTERS } from "./filters.ts";
import { guarded } from "./guarded.ts";
import { PASSIVES } from "./passives.ts";
import { tokensOf, type Token } from "./pattern.ts";
import { choices, type Entry } from "./phrase.ts";
import { SHOP } from "./shop.ts";
import { SUMMONS } from "./summons.ts";
import { TARGETS } from "./targets.ts";

const GRAMMAR = [
  ...choices("sentence", "{rule}", "{rule}, {limit}", "{aura}", "{passive}", "{passive}, {limit}"),
  ...choices("rule", "{event}, {condition}, {effect}", "{event}, {effect}"),
  ...choices("aura", "while it lives, {whom} have {gift} {each}", "while it lives, {whom} has {gift} {each}"),
  ...choices("whom", "{target}", "{target} and {whom}"),
  ...choices("one", "{target}"),
  ...choices("filters", "", "{filter} {filters}"),
];

const OURS: readonly Entry[] = [
  GRAMMAR,
  EVENTS,
  CONDITIONS,
  EFFECTS,
  SUMMONS,
  PASSIVES,
  TARGETS,
  FILTERS,
  AMOUNTS,
  LIMITS,
  SHOP,
].flat();

/** Where the functions that read sentences take a game's own phrases. */
export interface LanguageOptions {
  /** Phrases besides ours, as a plugin lists them. */
  readonly phrases?: readonly Phrase[] | undefined;
}

export interface Row extends Entry {
  readonly tokens: readonly Token[];
}

/** Our phrases and a game's own, in a table for each kind. */
export class Language {
  readonly #tables = new Map<string, Row[]>();

  constructor(phrases: readonly Phrase[]) {
    for (const entry of [...OURS, ...[...new Set(phrases)].map(guarded)]) {
      const table = this.#tables.get(entry.kind) ?? [];
      if (table.some(({ words }) => words === entry.words))
        throw new WarError("clash", printable(`There are two phrases "${entry.words}". Reword one, or leave it out.`));
      this.#tables.set(entry.kind, [...table, { ...entry, tokens: tokensOf(entry.words) }]);
    }
  }

  /** The phrases that can fill a gap, if it is for phrases. */
  table(kind: string): readonly Row[] | undefined {
    return this.#tables.get(kind);
  }

  find({ kind, words }: Phrase): Entry {
    return this.table(kind)?.find((row) => row.words === words) as Entry;
  }
}

let ours: Language | undefined;

export function languageOf({ phrases = [] }: LanguageOptions = {}): Language {
  if (!Array.isArray(phrases)) throw new WarError("invalid-argument", "phrases must be a list.");
  return phrases.length > 0 ? new Language(phrases as Phrase[]) : (ours ??= new Language([]));
}
