import {
  SHOP_REACTIONS,
  speciesOf,
  traitsOf,
  WarError,
  type AnimalClass,
  type Changes,
  type Entry,
  type Registry,
  type ShopReactionName,
  type ShopRules,
  type Species,
  type Unit,
} from "@war/core";
import { kitOf, type ShopKit, type ShopReaction } from "@war/core/light";

/** A trait's answer to one of the shop's events, or with no trait a class's own. */
export type Reaction = Partial<ShopReaction> & Pick<ShopReaction, "run">;

/** A card at some level, with some item and keywords. */
export interface Variant {
  /** Those of its slot. */
  readonly traits: Changes["traits"];
  readonly kit: ShopKit;
  readonly reactions: Readonly<Record<ShopReactionName, readonly Reaction[]>>;
}

/** An animal or an item that the shop sells. */
export class Card {
  /** Its place in the stock. */
  readonly index: number;
  readonly name: string;
  readonly species: Species;
  readonly isItem: boolean;
  readonly tier: number;
  /** The first round in which it is offered. */
  readonly opens: number;
  readonly price: number;
  readonly plain: Variant;
  /** Whether it is an item with nothing but "When bought", which nobody holds. */
  readonly isUsedUp: boolean;
  readonly #registry: Registry;
  readonly #Class: AnimalClass;
  readonly #variants = new Map<string, Variant>();

  constructor({ name, Class }: Entry<AnimalClass>, index: number, registry: Registry, rules: ShopRules) {
    this.index = index;
    this.name = name;
    this.species = speciesOf(Class);
    this.isItem = registry.findAnimal(name) === undefined;
    this.tier = this.species.tier ?? 1;
    this.opens = rules.tiers[this.tier - 1] ?? Infinity;
    this.price = this.species.cost ?? rules.price;
    this.#registry = registry;
    this.#Class = Class;
    const method = SHOP_REACTIONS.find((each) => each in Class.prototype);
    if (method)
      throw new WarError(
        "invalid-species",
        `A shop has no instances of ${name}, so it would never call ${method}. Write "static ${method}(self: Unit)".`,
      );
    const { kit, reactions } = (this.plain = this.#make(undefined));
    const heard = SHOP_REACTIONS.filter((each) => reactions[each].length > 0).join();
    this.isUsedUp =
      this.isItem && heard === "onBought" && !kit.fights && traitsOf(Class).every(({ trait }) => trait.inborn);
  }

  /** @param given - The names of an item and keywords. */
  variant(level: number, given: readonly string[]): Variant {
    const isRaised = level > this.plain.kit.level;
    if (!isRaised && given.length === 0) return this.plain;
    const key = `${level}\n${given.join("\n")}`;
    let variant = this.#variants.get(key);
    if (!variant) {
      const traits = Object.fromEntries(given.map((name) => [name, {}]));
      this.#variants.set(
        key,
        (variant = this.#make({ ...(isRaised && levelTraits(this.#registry, level)), ...traits })),
      );
    }
    return variant;
  }

  #make(traits: Changes["traits"]): Variant {
    const kit = kitOf(this.#registry, this.name, traits);
    const Class = this.#Class as Partial<Record<ShopReactionName, (self: Unit, ally?: Unit) => unknown>>;
    const reactions = SHOP_REACTIONS.map((name): [string, Reaction[]] => [
      name,
      [
        ...kit.declared(name),
        ...(Class[name] ? [{ run: (self, _, ally) => Class[name]?.(self, ally) } as Reaction] : []),
      ],
    ]);
    return { traits, kit, reactions: Object.fromEntries(reactions) as unknown as Variant["reactions"] };
  }
}

/** A game's own Level may call its number something else. */
function levelTraits({ traits }: Registry, level: number): Changes["traits"] {
  const { name = "", defaults = {}, ranges = {} } = traits.find((each) => each.name.toLowerCase() === "level") ?? {};
  const numbers = [...Object.keys(ranges), ...Object.keys(defaults).filter((key) => typeof defaults[key] === "number")];
  const key = numbers.includes("level") ? "level" : numbers[0];
  return { [name]: key === undefined ? {} : { [key]: level } };
}
