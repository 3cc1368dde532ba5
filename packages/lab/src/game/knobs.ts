import {
  printable,
  speciesOf,
  traitsOf,
  WarError,
  type AnimalClass,
  type Entry,
  type Patch,
  type Registry,
  type ShopRules,
} from "@war/core";
import { shopOf } from "./shop.ts";

/** One number of one species or item, which a patch can turn. */
export interface Knob {
  /** `Dragon.maxHp` or `Fox.Lucky.dodge`. */
  readonly name: string;
  /** The animal or the item. */
  readonly animal: string;
  /** Absent for the species' own numbers. */
  readonly trait: string | undefined;
  readonly key: string;
  /** Whether it is a number in the animal's own sentences. */
  readonly isInborn: boolean;
  /** False for a number of an item or of another level, which legal teams lack unless there is a shop, and for a filter's tier or level, which is no quantity. */
  readonly isInPlay: boolean;
  /** Its value now, and those that it may take. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

const LEAST = { maxHp: 1, damage: 0, cost: 0 } as const;

/**
 * The knobs that a pattern names, whatever its case: one knob; with `*` for the animal, that knob of each animal that has
 * it; or with an animal alone, all of its knobs. A pattern that names none is refused.
 */
export function findKnobs(registry: Registry, pattern: string): Knob[] {
  const parts = pattern.trim().split(".");
  // An animal's name may hold dots too, so the longest that is registered counts.
  const prefix = (count: number): string => parts.slice(0, count).join(".");
  const length = parts[0] === "*" ? 1 : parts.findLastIndex((_, last) => cardName(registry, prefix(last + 1))) + 1;
  const entries =
    parts[0] === "*" ? [...registry.animals, ...registry.items] : [registry.card(prefix(Math.max(1, length)))];
  const shop = registry.rules.shop && shopOf(registry);
  const knobs = entries.flatMap((entry) => knobsOf(entry, isItem(registry, entry.name), shop));
  const rest = parts.slice(length).join(".").toLowerCase();
  const found = knobs.filter((knob) => rest === "" || shortName(knob).toLowerCase() === rest);
  if (found.length > 0) return found;
  const choices = [...new Set(knobs.map(shortName))].map((name) => `${prefix(length)}.${name}`);
  const advice = choices.length > 0 ? `Choose from: ${choices.join(", ")}.` : `${prefix(length)} has no numbers.`;
  const message = `There is no knob ${JSON.stringify(pattern)}. ${advice}`;
  throw new WarError("invalid-argument", printable(message), { subject: pattern });
}

/** The name of the animal or item that a text means, if it means one. */
export function cardName(registry: Registry, text: string): string | undefined {
  try {
    return registry.card(text).name;
  } catch (error) {
    if (error instanceof WarError) return undefined;
    throw error;
  }
}

export function isItem({ items }: Registry, name: string): boolean {
  return items.some((item) => item.name === name);
}

function shortName({ trait, key }: Pick<Knob, "trait" | "key">): string {
  return trait === undefined ? key : `${trait}.${key}`;
}

/** @param shop - With one, every item and level is in play. */
function knobsOf({ name: animal, Class }: Entry<AnimalClass>, ofItem: boolean, shop: ShopRules | undefined): Knob[] {
  const species = speciesOf(Class);
  const level = Number(traitsOf(Class).find(({ trait }) => trait.name === "Level")?.options.level ?? 1);
  const own = (["maxHp", "damage", "cost"] as const).map((key) => ({
    trait: undefined,
    key,
    isInborn: false,
    isInPlay: true,
    value: species[key] ?? shop?.price ?? 0,
    min: LEAST[key],
    max: !shop ? Number.MAX_SAFE_INTEGER : key === "cost" ? Math.max(...[shop.gold].flat()) : shop.most,
  }));
  const ofTraits = traitsOf(Class).flatMap(({ trait, options }) =>
    Object.entries(trait.ranges).map(([key, range]) => ({
      trait: trait.name,
      key,
      isInborn: trait.inborn,
      isInPlay:
        (shop !== undefined || (!ofItem && (!trait.inborn || serves(key, level, options)))) &&
        !(trait.inborn && /^(tier|level)(\d|At|$)/.test(key)),
      value: options[key] as number,
      ...range,
    })),
  );
  const ofItems = own.filter(({ key }) => key === "cost" && shop !== undefined);
  return (ofItem ? [...ofTraits, ...ofItems] : [...own, ...ofTraits]).map((knob) => ({
    name: `${animal}.${shortName(knob)}`,
    animal,
    ...knob,
  }));
}

/** Whether a sentence's knob counts at a level. Of `damage`, `damageAt2` and so on, the last also serves all higher levels. */
function serves(key: string, level: number, options: object): boolean {
  const [first, own = "1"] = key.split(/At(?=\d+$)/);
  return Number(own) === level || (Number(own) < level && !(`${first}At${Number(own) + 1}` in options));
}

/** The patch that gives each knob the value at its index. Knobs that keep their value are left out. */
export function patchOf(knobs: readonly Knob[], values: readonly number[]): Patch {
  const changed = knobs.flatMap((knob, index) =>
    values[index] === knob.value ? [] : [{ ...knob, value: values[index] }],
  );
  const numbers = (some: typeof changed): object => Object.fromEntries(some.map(({ key, value }) => [key, value]));
  const changesOf = (animal: string): object => {
    const own = changed.filter((knob) => knob.animal === animal);
    const traits = own.flatMap(({ trait }) =>
      trait === undefined ? [] : [[trait, numbers(own.filter((knob) => knob.trait === trait))] as const],
    );
    const species = numbers(own.filter(({ trait }) => trait === undefined));
    return traits.length > 0 ? { ...species, traits: Object.fromEntries(traits) } : species;
  };
  return Object.fromEntries(changed.map(({ animal }) => [animal, changesOf(animal)]));
}
