import { defineTrait, type Animal, type Trait } from "@war/core";

const NOBODY: readonly Animal[] = Object.freeze([]);

/**
 * The animal strikes nobody, and so draws no revenge.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Peaceful } from "@war/animals";
 *
 * class Dove extends Animal.with(Peaceful()) {
 *   static readonly species = { name: "Dove", maxHp: 20, damage: 4 };
 * }
 *
 * const teams = [[Dove, null, null, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Dog keeps all its HP.
 * console.log(game.teams[1].at(0)?.hp); // 30
 * ```
 */
export const Peaceful: Trait = defineTrait({
  name: "Peaceful",
  ranges: {},
  describe: () => "does not attack",
  apply: (Base) =>
    class extends Base {
      override targets(): readonly Animal[] {
        return NOBODY;
      }
    },
});
