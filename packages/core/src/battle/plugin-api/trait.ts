import { brand, refuseOtherCopy } from "../../brand.ts";
import { checkKeys, checkName, isRecord, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import { isUnit, stateOf } from "../engine/classes/link.ts";
import type { Animal } from "./animal.ts";
import type { TraitAura } from "./aura.ts";
import type { TraitReactions } from "./hooks.ts";
import type { Rules } from "./rules.ts";
import type { Species } from "./species.ts";
import type { SpecialMove } from "./special-move.ts";

/** The whole numbers that a numeric option may take, both ends included. */
export interface Range {
  /** The least. */
  readonly min: number;
  /** The greatest. */
  readonly max: number;
}

/**
 * What {@link defineTrait} takes.
 *
 * @typeParam Options - What users pass to the trait.
 * @typeParam Members - The methods it adds to an animal.
 */
export interface TraitDefinition<Options, Members> {
  /** Shown in lists and errors. */
  readonly name: string;
  /** The value of each optional option. */
  readonly defaults?: Partial<Options>;
  /** The range of each numeric option. An option with a range and no default is required. */
  readonly ranges?: { readonly [Key in keyof Options]?: Range };
  /**
   * The special move that the trait exists for. A game gets it with the trait, unless it has another move for that family
   * or a plugin lists the trait in `withoutMoves`. It is a function because the move is defined after its family.
   */
  readonly move?: () => SpecialMove;
  /** What an animal with these options does, as a phrase: `"digs in to heal 2"`. With no `level`, it is for all levels. */
  readonly describe?: (options: Required<Options>, level?: number) => string;
  /** The auras that an animal with these options has, at its level. See {@link Aura}. */
  readonly auras?: (options: Required<Options>, level: number) => readonly TraitAura[];
  /** The reactions that an animal with these options has. They run before its class's own, and need no mixin. */
  readonly reactions?: (options: Required<Options>, level: number) => TraitReactions;
  /** What its reactions announce as they fire. `checkPlugin` warns of any that never does. */
  readonly announces?: (options: Required<Options>) => readonly string[];
  /**
   * Promises that its reactions and auras use no more of an animal than {@link Unit} has, as sentences do. The lab then
   * plays it on its light board. The default is false.
   */
  readonly light?: boolean;
  /** Why it would do nothing under some rules, if so. A game in which an animal has it is then refused. */
  readonly refuses?: (rules: Rules) => string | undefined;
  /** The names of the items and keywords that it may give. A game whose rules refuse one of them is refused too. */
  readonly gives?: readonly string[];
  /** See {@link Family.readyMade}. The default is false. */
  readonly readyMade?: boolean;
  /** See {@link Family.inborn}. The default is false. */
  readonly inborn?: boolean;
  /**
   * The mixin. Call `options(this)` where the options are needed, not beforehand: a subclass may change them.
   * Leave it out for a trait that only marks its animals.
   */
  readonly apply?: (
    Base: abstract new () => Animal,
    options: (animal: Animal) => Readonly<Required<Options>>,
  ) => abstract new () => Animal & Members;
}

/**
 * Any trait, whatever its options. The animals that hold a trait are its family, and `animal instanceof Flying` tests
 * for one.
 */
export interface Family<Members = unknown> {
  /** Shown in lists and errors. */
  readonly name: string;
  /** The value of each optional option. */
  readonly defaults: Readonly<Record<string, unknown>>;
  /** The range of each numeric option. */
  readonly ranges: Readonly<Record<string, Range>>;
  /** The special move that it brings to a game, if it exists for one. */
  readonly move: SpecialMove | undefined;
  /**
   * Whether it is one animal's own, as a card's ability is. Patches and slots may turn its numbers, but cannot give it to
   * another. A second inborn trait of the same name on one class is numbered: `Ability2`.
   */
  readonly inborn: boolean;
  /** Whether it gives way to a game's own trait of the same name, as the keywords do. */
  readonly readyMade: boolean;
  /** If it is an item, the item's name, tier, cost and picture. See {@link defineItem}. */
  readonly item: Species | undefined;
  /** Whether it has a mixin, and so cannot be given or taken in a battle. */
  readonly isMixin: boolean;
  /** Why it would do nothing under some rules, if so. */
  readonly refuses: ((rules: Rules) => string | undefined) | undefined;
  /** Makes `animal instanceof Trait` work, and narrow the type if the trait adds methods. */
  readonly [Symbol.hasInstance]: [keyof Members] extends [never]
    ? (value: unknown) => boolean
    : (value: unknown) => value is Animal & Members;
  /** Carries the members' type for inference. It has no value. */
  readonly members?: Members;
}

/** A mixin with options. Call it, and hand the result to {@link Animal.with}. */
export interface Trait<Options = object, Members = unknown> extends Family<Members> {
  /**
   * Checks the options, and returns what {@link Animal.with} takes.
   *
   * @throws {@link WarError} `invalid-trait` for an option that is out of range, or that is in neither the
   * `defaults` nor the `ranges` of a trait that has either.
   */
  (...options: object extends Options ? [options?: Options] : [options: Options]): TraitUse<Members>;
}

/** A trait with the options it was called with. */
export interface TraitUse<Members = unknown> {
  /** The trait. */
  readonly trait: Family<Members>;
  /** Its options. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** A trait as a class holds it, with every option filled in. */
export interface HeldTrait extends TraitUse {
  /** What it does with these options, as a phrase. */
  readonly description: string;
  /** The item that brought it, if one did. */
  readonly lentBy?: Family;
}

/** The methods that a list of traits adds to a class. */
export type MembersOf<Uses extends readonly TraitUse[]> = Uses extends readonly [
  TraitUse<infer Members>,
  ...infer Rest extends readonly TraitUse[],
]
  ? Members & MembersOf<Rest>
  : unknown;

type Base = abstract new () => Animal;
type Values = Record<string, unknown>;

export interface Definition extends TraitDefinition<Values, unknown> {
  /** For an item: its species, and the other traits that it lends to whoever holds it. */
  readonly item?: { readonly species: Species; readonly lends: readonly TraitUse[] };
}

/** `key` is where a prototype keeps the trait's options, so that a subclass can shadow them. */
const definitions = new WeakMap<object, Definition & { readonly key: symbol }>();
const heldTraits = new WeakMap<object, readonly HeldTrait[]>();

/**
 * Defines a trait: a mixin that {@link Animal.with} can stack on others.
 *
 * @throws {@link WarError} `invalid-trait` for a missing name, an unknown key, or a range that is not from one whole
 * number up to another.
 *
 * @example
 * ```ts
 * import { Animal, defineTrait, Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * export interface CanDig {
 *   dig(): void;
 * }
 *
 * export const Burrowing = defineTrait<{ heal?: number }, CanDig>({
 *   name: "Burrowing",
 *   defaults: { heal: 2 },
 *   describe: ({ heal }) => `digs in to heal ${heal}`,
 *   apply: (Base, options) =>
 *     class extends Base {
 *       dig() {
 *         this.heal(options(this).heal);
 *       }
 *     },
 * });
 *
 * class Mole extends Animal.with(Burrowing({ heal: 3 })) {
 *   static readonly species = { name: "Mole", maxHp: 20, damage: 2 };
 *
 *   override onHurt(): void {
 *     this.dig();
 *   }
 * }
 *
 * const registry = new Registry().use(animals, { name: "moles", animals: [Mole], rules: { teamSize: 1 } });
 * const game = new Game({ registry, teams: [["Dog"], ["Mole"]] });
 *
 * // The Dog bites for 5, and the Mole digs in to heal 3.
 * game.playTurn();
 * const mole = game.teams[1].at(0);
 * console.log(mole?.hp, mole instanceof Burrowing); // 18 true
 * ```
 */
export function defineTrait<Options extends object = object, Members = unknown>(
  definition: TraitDefinition<Options, Members>,
): Trait<Options, Members> {
  checkKeys(
    "invalid-trait",
    `Trait ${checkName("invalid-trait", "A trait's name", definition.name)}`,
    definition,
    KEYS,
  );
  return traitFrom(definition as unknown as Definition) as Trait<Options, Members>;
}

const KEYS =
  "name defaults ranges move describe auras reactions announces light refuses gives readyMade inborn apply".split(" ");

export function traitFrom(definition: Definition): Family {
  const { name } = definition;
  const key = Symbol(name);
  const defaults: Values = Object.freeze({ ...definition.defaults });
  const ranges = Object.freeze({ ...definition.ranges }) as Record<string, Range>;
  for (const [option, { min, max }] of Object.entries(ranges)) {
    const what = `${name}'s ranges.${option}`;
    whole("invalid-trait", `${what}.max`, max, whole("invalid-trait", `${what}.min`, min, Number.MIN_SAFE_INTEGER));
  }
  // Only a trait with code can read options that it has not declared.
  const { apply, describe, auras, reactions, inborn = false } = definition;
  const listsOptions = definition.ranges ?? definition.defaults ?? !(apply ?? describe ?? auras ?? reactions);

  const trait = (given: unknown = {}): TraitUse => {
    if (!isRecord(given))
      throw new WarError("invalid-trait", `${name} takes an object of options, not ${show(given)}.`);
    if (listsOptions) checkKeys("invalid-trait", name, given, Object.keys({ ...ranges, ...defaults }));
    const options = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const use = { trait: trait as unknown as Family, options };
    checkRanges(use, Object.keys(options));
    return use;
  };
  Object.defineProperties(trait, {
    name: { value: name },
    defaults: { value: defaults },
    ranges: { value: ranges },
    inborn: { value: inborn },
    readyMade: { value: definition.readyMade ?? false },
    item: { value: definition.item?.species },
    isMixin: { value: apply !== undefined },
    refuses: { value: definition.refuses },
    move: { get: () => definition.move?.() },
    [Symbol.hasInstance]: {
      value: (value: unknown) =>
        !apply && isUnit(value)
          ? stateOf(value).kit.holds(trait as unknown as Family)
          : (value as Record<symbol, unknown> | undefined)?.[key] !== undefined,
    },
  });
  brand(trait);
  definitions.set(trait, { ...definition, key });
  return trait as unknown as Family;
}

/** The traits of an animal class, innermost first, with their options and descriptions. */
export function traitsOf(Class: abstract new () => Animal): readonly HeldTrait[] {
  const parent = Object.getPrototypeOf(Class) as Base | null;
  return heldTraits.get(Class) ?? (parent ? traitsOf(parent) : []);
}

/** What a trait does at one level: "deal 4 damage", where its `description` has "deal 2/4/6 damage". */
export function descriptionAt({ trait, options }: HeldTrait, level: number): string {
  return definitionOf(trait).describe?.(options, level) ?? "";
}

/** The names of the methods that an animal class has of its own, and not from {@link Animal} or a trait. */
export function ownMethodsOf(Class: abstract new () => Animal): string[] {
  const parent = Object.getPrototypeOf(Class) as Base;
  // Only Animal itself extends no class.
  if (!Object.hasOwn(parent, "prototype")) return [];
  const own = heldTraits.has(Class) ? [] : Object.getOwnPropertyNames(Class.prototype);
  return [...new Set([...ownMethodsOf(parent), ...own.filter((name) => name !== "constructor")])];
}

/** What a trait was defined with. */
export function definitionOf(trait: Family): Definition {
  return definitions.get(trait) as Definition;
}

export function isTrait(value: unknown): value is Family {
  return definitions.has(value as object);
}

/** A subclass of `Base` that has the trait, or that has new options for it if `Base` had it already. */
export function applyTrait(Base: Base, use: TraitUse): Base {
  const definition = definitions.get((use as Partial<TraitUse> | undefined)?.trait as object);
  if (!definition) return refuse(use);
  const { trait } = use;
  const { key, ...rest } = definition;
  const { apply } = rest;
  const earlier = traitsOf(Base).find((held) => held.trait === trait);
  if (trait.inborn && !earlier && traitsOf(Base).some((held) => held.trait.name === trait.name)) {
    const name = trait.name.replace(/\d*$/, (count) => String(Number(count || 1) + 1));
    return applyTrait(Base, { ...use, trait: traitFrom({ ...rest, name }) });
  }
  const held = hold(use, earlier);

  const Mixed =
    earlier || !apply ? Base : apply(Base, (animal) => (animal as unknown as Record<symbol, Values>)[key] as Values);
  if (Mixed !== Base && (!Object.prototype.isPrototypeOf.call(Base, Mixed) || Object.hasOwn(Mixed, "species"))) {
    throw new WarError(
      "invalid-trait",
      `${trait.name}'s apply must return a class that extends Base, with no species.`,
    );
  }
  const Layer = Mixed === Base ? emptySubclass(Base) : Mixed;
  Object.defineProperty(Layer.prototype, key, { value: held.options });

  const traits = traitsOf(Layer);
  heldTraits.set(Layer, Object.freeze(earlier ? traits.with(traits.indexOf(earlier), held) : [...traits, held]));
  return Layer;
}

/** A trait with every option filled in: from the use, from how it was held before, or from its defaults. */
export function hold(
  { trait, options: given, lentBy }: Omit<HeldTrait, "description">,
  earlier: HeldTrait | undefined,
): HeldTrait {
  const options = Object.freeze({ ...trait.defaults, ...earlier?.options, ...given });
  checkRanges({ trait, options }, Object.keys(trait.ranges));
  return Object.freeze({
    trait,
    options,
    description: definitionOf(trait).describe?.(options) ?? "",
    ...(lentBy && { lentBy }),
  });
}

export function emptySubclass(Base: Base): Base {
  abstract class Subclass extends Base {}
  return Subclass;
}

function checkRanges({ trait, options }: TraitUse, keys: readonly string[]): void {
  for (const key of keys) {
    const range = trait.ranges[key];
    if (range) whole("invalid-trait", `${trait.name}'s option "${key}"`, options[key], range.min, range.max);
  }
}

function refuse(use: unknown): never {
  const trait = isRecord(use) ? use.trait : use;
  refuseOtherCopy(trait, `The trait ${show(trait)}`);
  const advice = isTrait(use) ? `Call it: ${use.name}().` : "Make one with defineTrait.";
  throw new WarError("invalid-trait", `with() takes called traits, but got ${show(use)}. ${advice}`);
}
