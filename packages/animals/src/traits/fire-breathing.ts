import { defineTrait, type Animal, type Trait } from "@war/core";

/**
 * The animal strikes the living enemies in the facing position and the two beside it, in place of the nearest enemy. It
 * finishes a breath even if revenge kills it part-way.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, FireBreathing } from "@war/animals";
 *
 * class Newt extends Animal.with(FireBreathing()) {
 *   static readonly species = { name: "Newt", maxHp: 20, damage: 4 };
 * }
 *
 * const teams = [[null, Newt, null, null, null], ["Dog", "Dog", "Dog", "Dog", null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // From position 1, the Newt reaches positions 0, 1 and 2.
 * console.log(game.teams[1].living().map((dog) => dog.hp)); // [ 26, 26, 26, 30 ]
 * ```
 */
export const FireBreathing: Trait = defineTrait({
  name: "FireBreathing",
  ranges: {},
  describe: () => "breathes on the three facing positions",
  apply: (Base) =>
    class extends Base {
      override targets(): readonly Animal[] {
        const { enemies, position } = this;
        const targets: Animal[] = [];
        for (let facing = position - 1; facing <= position + 1; facing++) {
          const enemy = enemies.at(facing);
          if (enemy && !enemy.isDead) targets.push(enemy);
        }
        return targets;
      }
    },
});
