// A game that is a sheet of cards, opened in the page, and the rules that were set for it there.
import { fromSheet, tavern } from "@war/abilities";
import { line, Registry, type Family, type Phrase, type Plugin, type ShopRules } from "@war/core";

/** The turns that the page offers. */
export const TURNS = {
  line: { label: "A line: the fronts clash", rules: line },
  tavern: { label: "A tavern: they take turns to attack", rules: tavern },
  war: { label: "Animal War’s: all attack", rules: {} },
};

/** The rules that the page can set. */
export interface SheetRules {
  readonly turn: keyof typeof TURNS;
  readonly teamSize: number;
  readonly minTeamSize: number;
  readonly budget?: number | undefined;
  readonly shop?: Partial<ShopRules> | undefined;
}

/** A sheet as it was opened. Edits to its cards are drafts, and never change this text. */
export interface Sheet {
  /** The file's name. */
  readonly name: string;
  readonly text: string;
  /** What the file's byte order mark said, if it had one. */
  readonly encoding?: "utf-8" | "utf-16le" | "utf-16be" | undefined;
  readonly rules: SheetRules;
}

/** Every key that is typed asks for the registry many times, and reading a sheet is slow. */
let last: { readonly sheet: Sheet; readonly registry: Registry } | undefined;

/** The sheet's cards alone, under its rules. Throws with all that is wrong with it. It may use `traits` and `phrases`. */
export function sheetRegistry(sheet: Sheet, traits: readonly Family[], phrases: readonly Phrase[] = []): Registry {
  const { name, text, rules } = sheet;
  if (last?.sheet.text !== text || last.sheet.name !== name || last.sheet.rules !== rules)
    last = {
      sheet,
      registry: new Registry().use(fromSheet(text, { name, traits, phrases }), { ...pluginOf(rules), phrases }),
    };
  return last.registry.clone();
}

/** Tells a sheet from others, and from its own file with other text, in a few letters. */
export function fingerprint(sheet: Pick<Sheet, "name" | "text"> | undefined): string | undefined {
  return sheet && `${sheet.name} ${hashOf(sheet.text)}`;
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function pluginOf({ turn, ...numbers }: SheetRules): Plugin {
  return { name: "the sheet's rules", standalone: true, rules: { ...TURNS[turn].rules, ...numbers } };
}
