import { definePlugin, type Plugin } from "@war/core";
import { Cavalry } from "./types/cavalry.ts";
import { Knight } from "./types/knight.ts";
import { Magicmaster } from "./types/magicmaster.ts";
import { Magicsword } from "./types/magicsword.ts";
import { Swordsman } from "./types/swordsman.ts";
import { Wizard } from "./types/wizard.ts";

/**
 * The six player types. It never gains entries, since that would change users' games.
 *
 * @group Plugin
 */
export const players: Plugin = definePlugin({
  name: "@war/players",
  players: [Cavalry, Swordsman, Wizard, Knight, Magicmaster, Magicsword],
});
