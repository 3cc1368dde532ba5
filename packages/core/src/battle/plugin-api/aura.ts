import type { Animal } from "./animal.ts";
import { defineTrait, type Trait } from "./trait.ts";

/** What an aura gives, and to whom. */
export interface AuraOptions {
  /** Whom it reaches. It is asked after every death, summon, revival and move. By default, all the other allies. */
  readonly reaches?: (source: Animal) => readonly Animal[];
  /** What it adds to their damage. It may be negative. */
  readonly damage?: number;
  /** What it adds to their HP and max HP. A minus never kills. When it ends, the HP that it took comes back, and HP above the max is cut. */
  readonly hp?: number;
}

/** An aura as a trait declares it. */
export interface TraitAura extends Required<AuraOptions> {
  /** How many times it counts, as in "for each other Beast ally". It is asked whenever `reaches` is. By default, once. */
  readonly times?: (source: Animal) => number;
}

function otherAllies(source: Animal): Animal[] {
  return source.allies.living().filter((ally) => ally !== source);
}

/**
 * While the animal lives, those that its aura reaches have other numbers. The engine follows the board, so an animal that
 * is revived or moved gains or loses it by itself. For several auras on one animal, see {@link TraitDefinition.auras}.
 *
 * @function
 *
 * @example
 * ```ts
 * import { Animal, Aura, Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const neighbours = ({ allies, position }: Animal) => allies.living().filter((ally) => Math.abs(ally.position - position) === 1);
 *
 * class Drummer extends Animal.with(Aura({ reaches: neighbours, damage: 2 })) {
 *   static readonly species = { name: "Drummer", maxHp: 20, damage: 0 };
 * }
 *
 * const teams = [[Drummer, "Dog", "Dog", null, null], ["Cat", null, null, null, null]];
 * const [team] = new Game({ registry: new Registry().use(animals), teams }).teams;
 * console.log(team.at(1)?.damage, team.at(2)?.damage); // 7 5
 * ```
 */
export const Aura: Trait<AuraOptions> = /* @__PURE__ */ defineTrait<AuraOptions>({
  name: "Aura",
  defaults: { reaches: otherAllies, damage: 0, hp: 0 },
  ranges: { damage: { min: -1000, max: 1000 }, hp: { min: -1000, max: 1000 } },
  describe: ({ reaches, damage, hp }) => {
    const gifts = Object.entries({ damage, HP: hp }).filter(([, amount]) => amount !== 0);
    const words = gifts.map(([stat, amount]) => `${amount > 0 ? "+" : ""}${amount} ${stat}`).join(" and ");
    return `while it lives, ${reaches === otherAllies ? "its allies" : "those it reaches"} have ${words || "no boost"}`;
  },
  auras: (options) => [options],
});
