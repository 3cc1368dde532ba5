import { defineSpecialMove, defineTrait, type SpecialMove, type Trait } from "@war/core";
import { AMOUNT, dealToEnemies } from "../amounts.ts";

/** The options of {@link Swimming}. */
export interface SwimmingOptions {
  /** The indefensible damage it deals to every living enemy in the special move, from 0 to 1,000. The default is 1. */
  readonly damage?: number;
  /** The HP it then loses, from 0 to 1,000. The default is 0. */
  readonly recoil?: number;
}

/** What {@link Swimming} adds to an animal. */
export interface CanSwim {
  /** Its part in the special move `summonTsunami`. */
  summonTsunami(): void;
}

/**
 * The animal takes part in the special move {@link summonTsunami}, which a team makes after its attacks if it has three
 * swimming animals alive.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Swimming } from "@war/animals";
 *
 * class Eel extends Animal.with(Swimming({ damage: 2 })) {
 *   static readonly species = { name: "Eel", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Eel, Eel, Eel, null, null], ["Dog", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // Their attacks do nothing, but in the tsunami each takes 2 of the Dog's 30 HP.
 * console.log(game.teams[1].at(0)?.hp); // 24
 * ```
 */
export const Swimming: Trait<SwimmingOptions, CanSwim> = defineTrait<SwimmingOptions, CanSwim>({
  name: "Swimming",
  defaults: { damage: 1, recoil: 0 },
  ranges: { damage: AMOUNT, recoil: AMOUNT },
  move: () => summonTsunami,
  describe: ({ damage, recoil }) => `summons a tsunami for ${damage}${recoil ? ` and loses ${recoil}` : ""}`,
  apply: (Base, options) =>
    class extends Base {
      summonTsunami(): void {
        const { damage, recoil } = options(this);
        dealToEnemies(this, damage);
        this.takeDamage(recoil);
      }
    },
});

/**
 * With three {@link Swimming} animals alive, each deals its damage to every enemy, and may hurt itself.
 *
 * @group Special moves
 */
export const summonTsunami: SpecialMove<CanSwim> = defineSpecialMove({
  name: "summonTsunami",
  family: Swimming,
  needs: 3,
  order: 20,
  act: (member) => member.summonTsunami(),
});
