import { weatherTheStorm } from "@war/animals";
import { definePlugin, type Plugin } from "@war/core";
import { Cerberus } from "./animals/cerberus.ts";
import { Phoenix } from "./animals/phoenix.ts";
import { groupAttack } from "./traits/pack-leader.ts";

/**
 * Phoenix, Cerberus and two special moves. It never gains entries, since that would change users' battles.
 *
 * @group Plugin
 */
export const bonus: Plugin = definePlugin({
  name: "@war/bonus",
  animals: [Phoenix, Cerberus],
  specialMoves: [groupAttack, weatherTheStorm],
});
