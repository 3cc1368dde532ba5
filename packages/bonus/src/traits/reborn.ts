import { defineTrait, type Trait } from "@war/core";

/**
 * The first time that the animal would die, it is at once back at max HP, and the rest of that blow is lost.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 * import { Reborn } from "@war/bonus";
 *
 * class Moth extends Animal.with(Reborn()) {
 *   static readonly species = { name: "Moth", maxHp: 3, damage: 1 };
 * }
 *
 * const teams = [["Dog", null, null, null, null], [Moth, null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Dog's 5 damage would have killed the Moth.
 * console.log(game.teams[1].at(0)?.hp); // 3
 * ```
 */
export const Reborn: Trait = defineTrait({
  name: "Reborn",
  ranges: {},
  describe: () => "revives once, at max HP",
  apply: (Base) =>
    class extends Base {
      #hasRevived = false;

      override die(): void {
        if (this.#hasRevived) return super.die();
        this.#hasRevived = true;
        this.heal(this.maxHp);
      }
    },
});
