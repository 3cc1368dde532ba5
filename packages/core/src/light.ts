/**
 * Units with no class: the light board, on which the lab plays games that are made of sentences, and what a shop needs.
 *
 * @module @war/core/light
 */
export { Kitted } from "./battle/engine/classes/link.ts";
export { keptBy, kitOf, type ShopKit, type ShopReaction } from "./battle/light/between-battles.ts";
export { LightBoard } from "./battle/light/board.ts";
export { Cards, type Card } from "./battle/light/cards.ts";
export type { Kept } from "./battle/plugin-api/shop.ts";
