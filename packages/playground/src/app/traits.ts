// The traits that the form offers, and where their order matters.
import { Animal, traitsOf, type Family, type HeldTrait, type Registry, type Trait } from "@war/core";

/** A trait's options. */
export type Options = Readonly<Record<string, unknown>>;

/** A trait, with options that it could start from. */
export interface Offer extends HeldTrait {
  /** The methods of `Animal` that it overrides. */
  readonly overrides: readonly string[];
}

const BEHAVIOURS: Readonly<Record<string, string>> = {
  targets: "whom it attacks",
  attack: "its attack",
  attackDamage: "the damage it deals",
  strike: "how it strikes",
  defend: "how it defends",
  takeDamage: "the damage it takes",
  heal: "how it heals",
  die: "how it dies",
};

/** Every trait of the game that its rules allow and a form can fill in. The first holder's options make a sensible start. */
export function traitsOnOffer(registry: Registry): Offer[] {
  const held = registry.animals.flatMap(({ Class }) => traitsOf(Class));
  const isAllowed = (trait: Family): boolean =>
    trait.item
      ? traitsOf(registry.card(trait.name).Class).every((lent) => isAllowed(lent.trait))
      : !trait.refuses?.(registry.rules);
  return registry.traits
    .filter(isAllowed)
    .flatMap((trait) => offer(trait, held.find((each) => each.trait === trait)?.options));
}

function offer(trait: Family, example: Options = {}): Offer[] {
  const least = Object.entries(trait.ranges).map(([key, { min }]) => [key, min] as const);
  const all = Object.entries({ ...Object.fromEntries(least), ...trait.defaults, ...example });
  const options = Object.fromEntries(all.filter(([, value]) => ["number", "string", "boolean"].includes(typeof value)));
  // An option that is code, and has no default, cannot be stored.
  if (all.some(([key]) => !(key in options) && !(key in trait.defaults))) return [];
  try {
    const Class = Animal.with((trait as Trait)(options));
    const overrides = Object.keys(BEHAVIOURS).filter(
      (method) => Reflect.get(Class.prototype, method) !== Reflect.get(Animal.prototype, method),
    );
    return [{ trait, options, overrides, description: traitsOf(Class).at(-1)?.description ?? "" }];
  } catch {
    // It needs options that it does not declare, so only its author can use it.
    return [];
  }
}

/** Pairs of traits that change the same behaviour, where the later of `order` wraps the earlier and may overrule it. */
export function rivalsAmong(order: readonly Offer[]): { earlier: string; later: string; behaviour: string }[] {
  return order.flatMap((later, index) =>
    order.slice(0, index).flatMap((earlier) => {
      const behaviour = BEHAVIOURS[later.overrides.find((method) => earlier.overrides.includes(method)) ?? ""];
      return behaviour ? [{ earlier: earlier.trait.name, later: later.trait.name, behaviour }] : [];
    }),
  );
}
