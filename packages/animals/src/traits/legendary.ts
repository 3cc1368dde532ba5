import { defineSpecialMove, defineTrait, type SpecialMove, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Legendary}. */
export interface LegendaryOptions {
  /** The indefensible damage it deals to every living enemy in the special move, from 0 to 1,000. The default is 3. */
  readonly damage?: number;
}

/** What {@link Legendary} adds to an animal. */
export interface CanWeatherTheStorm {
  /** Its part in the special move `weatherTheStorm`. */
  weatherTheStorm(): void;
}

/**
 * The animal takes part in the special move `weatherTheStorm`, which needs three legendary animals alive. The trait
 * brings that move to a game of your own. Animal War leaves it out, unless the registry uses `@war/bonus`.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Legendary } from "@war/animals";
 * import { bonus } from "@war/bonus";
 *
 * class Yeti extends Animal.with(Legendary({ damage: 4 })) {
 *   static readonly species = { name: "Yeti", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Yeti, Yeti, Yeti, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals, bonus), teams });
 * game.playTurn();
 * // Their attacks do nothing, but in the storm each takes 4 of the Dog's 30 HP.
 * console.log(game.teams[1].at(0)?.hp); // 18
 * ```
 */
export const Legendary: Trait<LegendaryOptions, CanWeatherTheStorm> = defineTrait<LegendaryOptions, CanWeatherTheStorm>(
  {
    name: "Legendary",
    defaults: { damage: 3 },
    ranges: { damage: AMOUNT },
    move: () => weatherTheStorm,
    describe: ({ damage }) => `weathers the storm for ${damage}`,
    apply: (Base, options) =>
      class extends Base {
        weatherTheStorm(): void {
          dealToEnemies(this, options(this).damage);
        }
      },
  },
);

/**
 * With three {@link Legendary} animals alive, each deals its damage to every enemy.
 *
 * @group Special moves
 */
export const weatherTheStorm: SpecialMove<CanWeatherTheStorm> = defineSpecialMove({
  name: "weatherTheStorm",
  family: Legendary,
  needs: 3,
  order: 50,
  act: (member) => member.weatherTheStorm(),
});
