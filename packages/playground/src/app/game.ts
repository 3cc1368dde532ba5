// The game that the page and its worker play. `war playground` puts a user's own in a script before the page's.
import type { EarlierPatch, Family, Phrase, Registry } from "@war/core";
import { loadGame, STOCK_TRAITS, type GameScript } from "./load-game.ts";
import { sheetRegistry, type Sheet } from "./sheet.ts";

const own = loadGame((globalThis as { warGame?: GameScript }).warGame);

/** Why the user's game did not load. Nothing else here is of use then. */
export const gameProblem: string | undefined = own.problem;

/** Whether the bonus animals can be switched on. */
export const offersBonus: boolean = own.offersBonus;

/** The patch files that the game was started with. */
export const gamePatches: readonly EarlierPatch[] = own.patches;

/** The traits that a sheet which is opened in the page may name. */
export const sheetTraits: readonly Family[] = [
  ...new Set([...own.whole.traits.filter(({ item }) => !item), ...STOCK_TRAITS]),
];

/** The game's own phrases, which any sentence in the page may use. */
export const phrases: readonly Phrase[] = own.whole.plugins.flatMap((plugin) => plugin.phrases ?? []);

/** A new registry with the game's animals, rules, patches and player types. A sheet takes the place of them all. */
export function gameRegistry(withBonus: boolean, sheet?: Sheet): Registry {
  if (sheet) return sheetRegistry(sheet, sheetTraits, phrases);
  return (withBonus ? own.whole : own.plain).clone();
}
