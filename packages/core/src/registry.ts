import { isPlayerClass, kindOf, type PlayerClass } from "./arena/player.ts";
import { patchedClass } from "./battle/engine/classes/derive.ts";
import { readChanges, type Patch } from "./battle/plugin-api/changes.ts";
import { traitOfItem } from "./battle/plugin-api/define-item.ts";
import { Level } from "./battle/plugin-api/level.ts";
import { DEFAULT_RULES, withRules, type Rules } from "./battle/plugin-api/rules.ts";
import { traitsOf, type Family } from "./battle/plugin-api/trait.ts";
import { Ruleset } from "./battle/engine/setup/ruleset.ts";
import { speciesOf } from "./battle/engine/classes/species-of.ts";
import { isAnimalClass } from "./battle/engine/classes/link.ts";
import type { AnimalClass } from "./battle/plugin-api/animal.ts";
import { breedOf } from "./battle/engine/classes/breed.ts";
import { withMove, type SpecialMove } from "./battle/plugin-api/special-move.ts";
import { brand, refuseOtherCopy } from "./brand.ts";
import { Catalog, type Entry } from "./catalog.ts";
import { checkOptions, isRecord } from "./checks.ts";
import { WarError, within } from "./errors.ts";
import { isNumeric, nameKey } from "./names.ts";
import { definePlugin, type Plugin } from "./plugin.ts";
import { show } from "./text.ts";

/** What a registry holds for Animal War now. Anything but a registry is refused. */
export let rulesetOf: (registry: Registry) => Ruleset;

/**
 * The animals, special moves, rules and player types of a game, found by ID or by name. A name as it is spelt always
 * wins; other case, spaces and punctuation are accepted where they fit only one name. A call that is refused leaves the registry as it was.
 *
 * @example
 * ```ts
 * import { Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * console.log(registry.animal("army ant(queen)").id); // 7
 * ```
 */
export class Registry {
  #animals = new Catalog<AnimalClass>("animal");
  #items = new Catalog<AnimalClass>("animal");
  #players = new Catalog<PlayerClass>("player");
  #specialMoves: readonly SpecialMove[] = Object.freeze([]);
  #plugins: readonly Plugin[] = Object.freeze([]);
  #rules = DEFAULT_RULES;
  #ruleset: Ruleset | undefined;
  #traits: readonly Family[] | undefined;

  static {
    brand(this.prototype);
    rulesetOf = (registry) => {
      if (!(registry instanceof Registry)) {
        refuseOtherCopy(registry, "This registry");
        throw new WarError("invalid-argument", "A game needs a registry: new Registry().use(animals).");
      }
      return (registry.#ruleset ??= new Ruleset({
        animals: registry.#animals.clone(),
        listedMoves: registry.#specialMoves,
        traits: registry.traits,
        rules: registry.#rules,
        plugins: registry.#plugins,
      }));
    };
  }

  /** Every animal, in order of ID. */
  get animals(): readonly Entry<AnimalClass>[] {
    return this.#animals.list();
  }

  /** Every item, in the order they came. Line-ups give them as {@link traits}, and their IDs mean nothing. */
  get items(): readonly Entry<AnimalClass>[] {
    return this.#items.list();
  }

  /** Every player type, in order of ID. */
  get players(): readonly Entry<PlayerClass>[] {
    return this.#players.list();
  }

  /** Every special move that plugins list or traits bring, in the order they are tried. */
  get specialMoves(): readonly SpecialMove[] {
    return Object.freeze([...rulesetOf(this).moves]);
  }

  /**
   * The traits that slots and patches may name: those that plugins list, then those that animals hold, and then the items.
   * A ready-made one is left out if the game has its own of that name.
   */
  get traits(): readonly Family[] {
    if (this.#traits) return this.#traits;
    const held = [...this.animals, ...this.items]
      .flatMap(({ Class }) => breedOf(Class).families)
      .filter(({ inborn }) => !inborn);
    const items = this.items.map(({ Class }) => traitOfItem(Class));
    const listed = [...this.#plugins.flatMap(({ traits = [] }) => traits), ...(this.#rules.shop ? [Level] : [])];
    const all = [...new Set([...listed, ...held, ...items])];
    const own = new Set(all.filter(({ readyMade }) => !readyMade).map(({ name }) => nameKey(name)));
    return (this.#traits = Object.freeze(all.filter(({ name, readyMade }) => !readyMade || !own.has(nameKey(name)))));
  }

  /** The rules in force: those that plugins set, and the defaults for the rest. */
  get rules(): Rules {
    return this.#rules;
  }

  /** The plugins in use, in the order they came. */
  get plugins(): readonly Plugin[] {
    return this.#plugins;
  }

  /**
   * Adds everything the plugins list. Using a plugin twice is harmless.
   *
   * @throws {@link WarError} `invalid-plugin` for a malformed plugin; `clash` if an ID, a name or a rule is taken;
   * `unknown-animal` or `unknown-player` if there is nothing to replace; and whatever {@link register} and
   * {@link patch} throw for its classes and its patch.
   */
  use(...plugins: readonly Plugin[]): this {
    const draft = this.clone();
    // Only a plugin that links needs to see those that come after it.
    const whole = plugins.map(definePlugin).some(({ link }) => link) ? this.clone() : draft;
    if (whole !== draft) for (const plugin of plugins) whole.#add(plugin);
    for (const plugin of plugins) {
      if (!draft.#add(plugin)) continue;
      for (const Class of plugin.link?.(whole) ?? []) {
        const { name } = breedOf(Class).species;
        draft.#catalogOf(name).amend(draft.card(name), Class);
      }
      draft.#traits = undefined;
      within(`Plugin ${plugin.name}`, () => draft.#patch(plugin.patch ?? {}));
    }
    return this.#become(draft);
  }

  /**
   * Adds one animal or player type.
   *
   * @param as - An ID or a name to use in place of the class's own, to settle a clash. A class with no ID gets the
   * next free one from 100.
   * @throws {@link WarError} `clash` if the ID or the name is taken; `invalid-plugin` if the class extends neither
   * `Animal` nor `Player`; `invalid-species`, `invalid-player` or `async-override` if it is malformed; `duplicate-core`
   * if it comes from another copy of this package; and `invalid-argument` if `as` is wrong.
   *
   * @example
   * ```ts
   * import { Animal, Registry } from "@war/core";
   *
   * class Goat extends Animal {
   *   static readonly species = { name: "Goat", maxHp: 28, damage: 5 };
   * }
   *
   * console.log(new Registry().register(Goat).animal("goat").id); // 100
   * ```
   */
  register(Class: AnimalClass | PlayerClass, as: { readonly id?: number; readonly name?: string } = {}): this {
    const { catalog, id, name } = this.#home(Class);
    checkOptions("register", as, ["id", "name"]);
    catalog.add(Class, as.id ?? id, as.name ?? name, undefined);
    this.#ruleset = this.#traits = undefined;
    return this;
  }

  /**
   * Changes whole species, wherever they appear: in line-ups, in summons and in the lab. Each entry gets a subclass with
   * the changes. Patches add up, and where two set the same number the later wins.
   *
   * @throws {@link WarError} `unknown-animal` for an animal that is not registered; `invalid-trait` for an unknown
   * trait or a wrong option; and `invalid-argument` for any other wrong key or number.
   *
   * @example
   * ```ts
   * import { Registry } from "@war/core";
   * import { animals } from "@war/animals";
   *
   * const registry = new Registry().use(animals).patch({ Dragon: { maxHp: 14, traits: { Flying: { damage: 1 } } } });
   * console.log(registry.animal("Dragon").Class.species.maxHp); // 14
   * ```
   */
  patch(patch: Patch): this {
    const draft = this.clone();
    draft.#patch(patch);
    return this.#become(draft);
  }

  /**
   * Whether these patches, in this order, would change nothing, because the animals have their numbers already.
   *
   * @throws {@link WarError} as {@link Registry.patch} does.
   */
  holds(...patches: Patch[]): boolean {
    const numbersIn = ({ animals, items }: Registry): string =>
      JSON.stringify(
        [...animals, ...items].map(({ Class }) => {
          const { maxHp, damage, cost = 0 } = speciesOf(Class);
          return [
            maxHp,
            damage,
            cost,
            traitsOf(Class).map(({ trait, options }) => ({ ...trait.defaults, ...options })),
          ];
        }),
      );
    return numbersIn(this) === numbersIn(patches.reduce((draft, patch) => draft.patch(patch), this.clone()));
  }

  /**
   * The animal with this ID or name.
   *
   * @throws {@link WarError} `unknown-animal`, with the nearest name as its `suggestion` if one is close.
   */
  animal(reference: number | string): Entry<AnimalClass> {
    return this.#animals.get(reference);
  }

  /**
   * What a patch means by an ID or a name: an animal, or an item.
   *
   * @throws {@link WarError} `unknown-animal` if it is neither.
   */
  card(reference: number | string): Entry<AnimalClass> {
    return this.#catalogOf(reference).get(reference);
  }

  /** The animal with this ID or name, if there is one. */
  findAnimal(reference: number | string): Entry<AnimalClass> | undefined {
    return this.#animals.find(reference);
  }

  /**
   * The player type with this ID or name.
   *
   * @throws {@link WarError} `unknown-player`, with the nearest name as its `suggestion` if one is close.
   */
  player(reference: number | string): Entry<PlayerClass> {
    return this.#players.get(reference);
  }

  /** A registry with the same contents, which can be added to without changing this one. */
  clone(): Registry {
    return new Registry().#become(this);
  }

  #catalogOf(reference: number | string): Catalog<AnimalClass> {
    const isItem = !isNumeric(String(reference)) && !this.#animals.find(reference) && this.#items.find(reference);
    return isItem ? this.#items : this.#animals;
  }

  #become(other: Registry): this {
    this.#animals = other.#animals.clone();
    this.#items = other.#items.clone();
    this.#players = other.#players.clone();
    this.#specialMoves = Object.freeze(other.#specialMoves);
    this.#plugins = Object.freeze(other.#plugins);
    this.#rules = other.#rules;
    this.#ruleset = this.#traits = undefined;
    return this;
  }

  /** Adds all but its patch. Returns false if it was there already. */
  #add(plugin: Plugin): boolean {
    if (this.#plugins.includes(plugin)) return false;
    this.#rules = withRules(this.#rules, plugin, this.#plugins);
    this.#plugins = [...this.#plugins, plugin];
    this.#traits = undefined;
    for (const [at, Class] of [...(plugin.animals ?? []), ...(plugin.players ?? [])].entries()) {
      const { catalog, id, name } = this.#home(Class);
      catalog.add(Class, id, name, plugin.name, plugin.places?.[at]);
    }
    for (const Class of plugin.items ?? []) this.#items.add(Class, undefined, this.#home(Class).name, plugin.name);
    const namesake = this.items.find(({ name }) => this.#animals.find(name));
    if (namesake)
      throw new WarError("clash", `An item and an animal are both called ${show(namesake.name)}. Rename one.`);
    for (const Class of plugin.replaces ?? []) {
      const { catalog, name } = this.#home(Class);
      within(`Plugin ${plugin.name} has nothing to replace`, () => catalog.replace(Class, name, plugin.name));
    }
    for (const move of plugin.specialMoves ?? []) {
      this.#specialMoves = withMove(this.#specialMoves, move, this.#plugins);
    }
    return true;
  }

  #patch(patch: Patch): void {
    if (!isRecord(patch))
      throw new WarError("invalid-argument", `A patch must give changes by animal, but is ${show(patch)}.`);
    const { traits } = this;
    for (const [reference, changes] of Object.entries(patch)) {
      const entry = within("The patch", () => this.card(reference));
      within(`The patch of ${entry.name}`, () => {
        const Patched = patchedClass(entry.Class, readChanges(changes), traits);
        this.#home(Patched);
        this.#catalogOf(reference).amend(entry, Patched);
      });
    }
  }

  /** Validates a class, and says where and under what it asks to be registered. */
  #home(Class: unknown): { catalog: Catalog<unknown>; id?: number | undefined; name: string } {
    if (isAnimalClass(Class)) return { ...breedOf(Class).species, catalog: this.#animals };
    if (isPlayerClass(Class)) return { ...kindOf(Class), catalog: this.#players };
    refuseOtherCopy(Class, show(Class));
    throw new WarError(
      "invalid-plugin",
      `Cannot register ${show(Class)}: it must be a class that extends Animal or Player.`,
    );
  }
}
