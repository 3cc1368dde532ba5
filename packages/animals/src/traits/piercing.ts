import { defineTrait, type Animal, type Trait } from "@war/core";

/**
 * The animal's blows are indefensible: they skip the target's `defend`, so armour does not reduce them and they draw no
 * revenge.
 *
 * @function
 * @group Traits
 *
 * @example
 * ```ts
 * import { Animal, Game, Registry } from "@war/core";
 * import { animals, Piercing } from "@war/animals";
 *
 * class Wasp extends Animal.with(Piercing()) {
 *   static readonly species = { name: "Wasp", maxHp: 10, damage: 6 };
 * }
 *
 * const teams = [[Wasp, null, null, null, null], ["Turtle", null, null, null, null]];
 * const game = new Game({ registry: new Registry().use(animals), teams });
 * game.playTurn();
 * // The Turtle loses all 6 of the blow from its 35 HP, despite its armour.
 * console.log(game.teams[1].at(0)?.hp); // 29
 * ```
 */
export const Piercing: Trait = defineTrait({
  name: "Piercing",
  ranges: {},
  describe: () => "its blows are indefensible",
  apply: (Base) =>
    class extends Base {
      override strike(target: Animal, damage: number): void {
        target.takeDamage(damage);
      }
    },
});
