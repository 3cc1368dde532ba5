// A game that is a sheet of cards, opened in the page, and the rules that were set for it there.
import { fromSheet } from "@war/abilities";
import { line, Registry, type Family, type Phrase, type Plugin } from "@war/core";

/** The rules that the page can set. */
export interface SheetRules {
  /** Whether teams fight as a line, or else by Animal War's turn. */
  readonly isLine: boolean;
  readonly teamSize: number;
  readonly minTeamSize: number;
  readonly budget?: number | undefined;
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

function pluginOf({ isLine, ...numbers }: SheetRules): Plugin {
  return { name: "the sheet's rules", standalone: true, rules: { ...(isLine && line), ...numbers } };
}
