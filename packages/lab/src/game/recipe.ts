import { Animal, checkOptions, WarError, type AnimalClass, type Registry, type Species, type Trait } from "@war/core";
import { STOCK_TRAITS } from "./stock.ts";

/** An animal as plain data, which can be posted to a worker or kept in a link. */
export interface AnimalRecipe {
  /** The name of a registered animal to extend. By default it extends `Animal`. */
  readonly base?: string;
  /** Its name and numbers. */
  readonly species: Species;
  /** Traits to stack on the base, in order: any of `registry.traits`, or stock ones. */
  readonly traits?: readonly RecipeTrait[];
}

/** One trait of an {@link AnimalRecipe}. */
export interface RecipeTrait {
  /** The trait's name. */
  readonly name: string;
  /** Its options. */
  readonly options?: Readonly<Record<string, unknown>>;
}

/**
 * Makes the class that a recipe describes. It is not registered.
 *
 * @throws {@link WarError} `invalid-trait` for an unknown trait or a wrong option, and `unknown-animal` for an unknown
 * `base`.
 *
 * @example
 * ```ts
 * import { Registry } from "@war/core";
 * import { animals } from "@war/animals";
 * import { buildAnimal } from "@war/lab";
 *
 * const registry = new Registry().use(animals);
 * const species = { name: "Crab", maxHp: 20, damage: 4 };
 * registry.register(buildAnimal({ species, traits: [{ name: "Armored", options: { takes: 40 } }] }, registry));
 * ```
 */
export function buildAnimal(recipe: AnimalRecipe, registry: Registry): AnimalClass {
  checkOptions("A recipe", recipe, ["base", "species", "traits"]);
  const { base, species, traits = [] } = recipe;
  const known = [...STOCK_TRAITS, ...registry.traits];
  const uses = traits.map((use) => {
    checkOptions("A recipe's trait", use, ["name", "options"]);
    const { name, options } = use;
    const trait = known.find((each) => each.name === name);
    if (!trait) throw new WarError("invalid-trait", `There is no trait named ${JSON.stringify(name)}.`);
    return (trait as Trait)(options);
  });
  const Base = (base === undefined ? Animal : registry.animal(base).Class) as typeof Animal;
  // A patched base's species is read-only, so a static field, which compiles to an assignment, would throw.
  return Object.defineProperty(class Recipe extends Base.with(...uses) {}, "species", {
    value: species,
    writable: true,
  }) as unknown as AnimalClass;
}
