// A sheet on its way in from disk, and out again.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { editSheet, patchSheet, type CardCells } from "@war/abilities";
import { formatTrait, line, speciesOf, traitsOf, type Registry } from "@war/core";
import { download, readText } from "../app/files.ts";
import { gameRegistry, phrases, sheetTraits } from "../app/game.ts";
import { usualSetup } from "../app/link.ts";
import { fieldable, registryFor, type Draft } from "../app/roster.ts";
import type { Sheet, SheetRules } from "../app/sheet.ts";
import { messageOf } from "../page.tsx";

const TEAM_SIZE = 3;

/**
 * Throws with all that is wrong with it. Without `rules`, it takes the page's if they are a line's, or else is a line
 * whose budget buys a team of average cards.
 */
export async function readSheet(file: File, rules: SheetRules | undefined): Promise<Sheet> {
  const text = await readText(file);
  const encoding = getBOMEncoding(new Uint8Array(await file.slice(0, 3).arrayBuffer())) ?? undefined;
  const duel: Sheet = { name: file.name, text, encoding, rules: { isLine: true, teamSize: 1, minTeamSize: 1 } };
  const costs = fieldable(gameRegistry(false, duel)).map(({ Class }) => speciesOf(Class).cost ?? 0);
  if (costs.length === 0) throw new Error("Every card in it can only be summoned, so there is no team.");
  const budget = Math.ceil((TEAM_SIZE * costs.reduce((sum, cost) => sum + cost)) / costs.length) || undefined;
  const usual = { isLine: true, teamSize: TEAM_SIZE, minTeamSize: budget ? 1 : TEAM_SIZE, budget };
  const { turns, teamSize, minTeamSize, budget: ownBudget } = gameRegistry(false).rules;
  const own = turns === line.turns ? { isLine: true, teamSize, minTeamSize, budget: ownBudget } : usual;
  return (
    [rules ?? own, usual].map((each) => ({ ...duel, rules: each })).find((each) => !problemWithRules(each)) ?? duel
  );
}

/** Why no battle can be set up under a sheet's rules. */
export function problemWithRules(sheet: Sheet): string | undefined {
  try {
    usualSetup({ drafts: [], sheet });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** The sheet's text with the drafts in it. */
export function editedText(sheet: Sheet, drafts: readonly Draft[]): string {
  const [before, after] = [gameRegistry(false, sheet), registryFor({ bonus: false, drafts, sheet })];
  const namedTraits = (registry: Registry, name: string): string[] => {
    const Class = registry.findAnimal(name)?.Class;
    return (Class ? traitsOf(Class) : []).filter(({ trait }) => !trait.inborn).map(formatTrait);
  };
  const cellsOf = ({ name, emoji, ability, changes: { maxHp, damage, cost } }: Draft): CardCells => {
    const traits = namedTraits(after, name);
    const hasMore = traits.length > namedTraits(before, name).length;
    return { emoji, maxHp, damage, cost, ability, traits: hasMore ? traits.join(", ") : undefined };
  };
  // Numbers inside a cell come second, since a patch leaves the rest of that cell as it was typed.
  const edited = editSheet(sheet.text, Object.fromEntries(drafts.map((draft) => [draft.name, cellsOf(draft)])), {
    phrases,
  });
  const patch = Object.fromEntries(drafts.map(({ name, changes: { traits = {} } }) => [name, { traits }]));
  return patchSheet(edited, patch, { name: sheet.name, traits: sheetTraits, phrases }).text;
}

/** Downloads the sheet with the drafts in it, in the encoding that it came in. Returns what the user should be told. */
export function downloadSheet(sheet: Sheet, drafts: readonly Draft[], name = sheet.name): string {
  try {
    const text = editedText(sheet, drafts);
    const marked = sheet.encoding ? `\ufeff${text}` : text;
    const order = sheet.encoding === "utf-16be" ? "uint8-be" : "uint8-le";
    download(name, sheet.encoding?.startsWith("utf-16") ? new Uint8Array(utf16fromString(marked, order)) : marked);
    return `Downloaded ${name}.`;
  } catch (error) {
    return `The sheet cannot be written. ${messageOf(error)}`;
  }
}

/** The rules as a plugin, to give to the command after the sheet. */
export function rulesFile({ isLine, teamSize, minTeamSize, budget }: SheetRules): string {
  const numbers = `teamSize: ${teamSize}, minTeamSize: ${minTeamSize}${budget === undefined ? "" : `, budget: ${budget}`}`;
  return `import { definePlugin${isLine ? ", line" : ""} } from "@war/core";

export default definePlugin({
  name: "rules",
  standalone: true,
  rules: { ${isLine ? "...line, " : ""}${numbers} },
});
`;
}
