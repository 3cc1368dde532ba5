/**
 * The six player types of the Arena, and two controllers.
 *
 * @module @war/players
 */
export { players, players as default } from "./plugin.ts";

export { Cavalry } from "./types/cavalry.ts";
export { Swordsman } from "./types/swordsman.ts";
export { Wizard } from "./types/wizard.ts";
export { Knight } from "./types/knight.ts";
export { Magicmaster } from "./types/magicmaster.ts";
export { Magicsword } from "./types/magicsword.ts";

export { botController } from "./controllers/bot.ts";
export { randomController } from "./controllers/random.ts";
