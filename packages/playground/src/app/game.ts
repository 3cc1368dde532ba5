// The game that the page and its worker play. `war playground` puts a user's own in a script before the page's.
import type { Registry } from "@war/core";
import { loadGame, type GameScript } from "./load-game.ts";

const own = loadGame((globalThis as { warGame?: GameScript }).warGame);

/** Why the user's game did not load. Nothing else here is of use then. */
export const gameProblem: string | undefined = own.problem;

/** Whether the bonus animals can be switched on. */
export const offersBonus: boolean = own.offersBonus;

/** A new registry with the game's animals, rules, patches and player types. */
export function gameRegistry(withBonus: boolean): Registry {
  return (withBonus ? own.whole : own.plain).clone();
}
