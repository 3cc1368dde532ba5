import { defineSpecialMove, defineTrait, type SpecialMove, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Flying}. */
export interface FlyingOptions {
  /** The indefensible damage it deals to every living enemy in the special move, from 0 to 1,000. The default is 1. */
  readonly damage?: number;
  /** The HP it then heals, from 0 to 1,000. The default is 0. */
  readonly heal?: number;
}

/** What {@link Flying} adds to an animal. */
export interface CanFly {
  /** Its part in the special move `harass`. */
  harass(): void;
}

/**
 * The animal takes part in the special move {@link harass}, which a team makes after its attacks if it has three flying
 * animals alive.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Flying } from "@war/animals";
 *
 * class Crow extends Animal.with(Flying({ damage: 2 })) {
 *   static readonly species = { name: "Crow", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Crow, Crow, Crow, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // Their attacks do nothing, but in the special move each takes 2 of the Dog's 30 HP.
 * console.log(game.teams[1].at(0)?.hp); // 24
 * ```
 */
export const Flying: Trait<FlyingOptions, CanFly> = defineTrait<FlyingOptions, CanFly>({
  name: "Flying",
  defaults: { damage: 1, heal: 0 },
  ranges: { damage: AMOUNT, heal: AMOUNT },
  move: () => harass,
  describe: ({ damage, heal }) => `harasses for ${damage}${heal ? ` and heals ${heal}` : ""}`,
  apply: (Base, options) =>
    class extends Base {
      harass(): void {
        const { damage, heal } = options(this);
        dealToEnemies(this, damage);
        this.heal(heal);
      }
    },
});

/**
 * With three {@link Flying} animals alive, each deals its damage to every enemy, and may heal.
 *
 * @group Special moves
 */
export const harass: SpecialMove<CanFly> = defineSpecialMove({
  name: "harass",
  family: Flying,
  needs: 3,
  order: 10,
  act: (member) => member.harass(),
});
