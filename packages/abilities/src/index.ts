/**
 * Abilities written as the card says them, and rosters kept in a spreadsheet.
 *
 * @module @war/abilities
 */
export { Level } from "@war/core";
export { Ability, defineAbility } from "./ability.ts";
export { checkAbility } from "./check-ability.ts";
export { Bubble, Bully, Cleave, Deadly, Taunt, Twice, Undying } from "./keywords.ts";
export type { LanguageOptions } from "./language/language.ts";
export {
  defineAmount,
  defineCondition,
  defineEffect,
  defineEvent,
  defineFilter,
  defineLimit,
  defineTarget,
  type Gaps,
  type Meaning,
  type Subject,
} from "./language/phrase.ts";
export { nextWords } from "./language/sentences.ts";
export { editSheet, type CardCells } from "./sheet/edit-sheet.ts";
export { fromSheet, type SheetOptions } from "./sheet/from-sheet.ts";
export { patchSheet, type CellChange } from "./sheet/patch-sheet.ts";
export { toSheet } from "./sheet/to-sheet.ts";
export { tavern } from "./tavern.ts";
