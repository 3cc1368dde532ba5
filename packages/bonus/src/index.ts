/**
 * Two more animals and two more special moves, added as any plugin would add them.
 *
 * @module @war/bonus
 */
export { bonus, bonus as default } from "./plugin.ts";

export { Phoenix } from "./animals/phoenix.ts";
export { Cerberus } from "./animals/cerberus.ts";

export { Reborn } from "./traits/reborn.ts";
export { PackLeader } from "./traits/pack-leader.ts";

export { groupAttack } from "./traits/pack-leader.ts";
export { weatherTheStorm } from "@war/animals";
