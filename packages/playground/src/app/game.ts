// The game that the page and its worker play.
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Registry } from "@war/core";
import { players } from "@war/players";

/** Whether the bonus animals can be switched on. */
export const offersBonus: boolean = true;

/** A new registry with the game's animals, rules, patches and player types. */
export function gameRegistry(withBonus: boolean): Registry {
  return new Registry().use(animals, players, ...(withBonus && offersBonus ? [bonus] : []));
}
