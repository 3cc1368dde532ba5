import { defineTrait, type Animal, type Trait } from "@war/core";

/** The options of {@link Armored}. */
export interface ArmoredOptions {
  /** The percentage of a blow that it takes, from 0 to 100. */
  readonly takes: number;
}

/**
 * The animal takes only a percentage of each ordinary blow, rounded down. Indefensible damage is not reduced.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Armored } from "@war/animals";
 *
 * class Crab extends Animal.with(Armored({ takes: 60 })) {
 *   static readonly species = { name: "Crab", maxHp: 20, damage: 4 };
 * }
 *
 * const teams = [["Dog", null, null, null, null], [Crab, null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Crab takes 3 of the Dog's 5 damage.
 * console.log(game.teams[1].at(0)?.hp); // 17
 * ```
 */
export const Armored: Trait<ArmoredOptions> = defineTrait<ArmoredOptions>({
  name: "Armored",
  ranges: { takes: { min: 0, max: 100 } },
  describe: ({ takes }) => `takes ${takes}% of ordinary blows`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        super.defend(attacker, Math.floor((damage * options(this).takes) / 100));
      }
    },
});
