/**
 * The light board, on which the lab plays games that are made of sentences.
 *
 * @module @war/core/light
 */
export { LightBoard } from "./battle/light/board.ts";
export { Cards, type Card } from "./battle/light/cards.ts";
