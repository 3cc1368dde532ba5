import { defineSpecialMove, defineTrait, type SpecialMove, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Colonial}. */
export interface ColonialOptions {
  /** The indefensible damage it deals to every living enemy in the special move, from 0 to 1,000. The default is 3. */
  readonly damage?: number;
  /** The HP it then gives each other ant, from 0 to 1,000. The default is 0. */
  readonly heal?: number;
}

/** What {@link Colonial} adds to an animal. */
export interface CanMarch {
  /** Its part in the special move `marchAndConquer`. */
  marchAndConquer(): void;
}

/**
 * The animal counts as an ant. It avenges a {@link Guarded} ally, and takes part in the special move
 * {@link marchAndConquer}, which a team makes after its attacks if it has five ants alive.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Colonial } from "@war/animals";
 *
 * class Termite extends Animal.with(Colonial({ damage: 2 })) {
 *   static readonly species = { name: "Termite", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Termite, Termite, Termite, Termite, Termite], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // Their attacks do nothing, but in the march each takes 2 of the Dog's 30 HP.
 * console.log(game.teams[1].at(0)?.hp); // 20
 * ```
 */
export const Colonial: Trait<ColonialOptions, CanMarch> = defineTrait<ColonialOptions, CanMarch>({
  name: "Colonial",
  defaults: { damage: 3, heal: 0 },
  ranges: { damage: AMOUNT, heal: AMOUNT },
  move: () => marchAndConquer,
  describe: ({ damage, heal }) => `marches for ${damage}${heal ? ` and heals each other ant by ${heal}` : ""}`,
  apply: (Base, options) =>
    class extends Base {
      marchAndConquer(): void {
        const { damage, heal } = options(this);
        dealToEnemies(this, damage);
        if (heal === 0) return;
        for (const ally of this.allies.living()) if (ally !== this && ally instanceof Colonial) ally.heal(heal);
      }
    },
});

/**
 * With five {@link Colonial} animals alive, each deals its damage to every enemy, and may heal the others.
 *
 * @group Special moves
 */
export const marchAndConquer: SpecialMove<CanMarch> = defineSpecialMove({
  name: "marchAndConquer",
  family: Colonial,
  needs: 5,
  order: 30,
  act: (member) => member.marchAndConquer(),
});
