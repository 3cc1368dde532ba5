// Finds whatever in a game is not the stock code that the kernel models, even if it was patched in afterwards.
import { Dog } from "@war/animals";
import { Animal, Game, traitsOf, type HeldTrait, type Registry, type SpecialMove, type Trait } from "@war/core";
import tokensOf from "js-tokens";
import { membersNeeded } from "../../assembly/layout.ts";
import { STOCK_MOVES, STOCK_TRAITS } from "./stock.ts";

type Layer = abstract new () => Animal;

// A patch made before this module loaded is not seen here. The spot check is there for those.
const isEngineIntact = [Animal.prototype, Game.prototype, Object.getPrototypeOf(new Dog().allies) as object].map(watch);
const isMoveIntact = STOCK_MOVES.map(watch);
const stockMethods = new Map<HeldTrait["trait"], ReadonlyMap<string, string>>();
// Unlike its methods, a class's constructor and fields cannot be patched, so they are looked for once.
const constructions = new WeakMap<Layer, string | undefined>();

/** Why a class may play otherwise than its stock traits and numbers say, if it may. */
export function ownCode(Class: Layer): string | undefined {
  return engineProblem() ?? foreignTrait(Class) ?? customLayers(Class)[0]?.reason;
}

export function engineProblem(): string | undefined {
  return isEngineIntact.every((isIntact) => isIntact()) ? undefined : "a method of the engine was changed";
}

/** Names a trait of the class that is not a stock one, if it has any. */
export function foreignTrait(Class: Layer): string | undefined {
  const foreign = traitsOf(Class).find(({ trait }) => !STOCK_TRAITS.includes(trait));
  return foreign && `its trait ${foreign.trait.name} is not a stock one`;
}

/** The registry's moves that are stock ones, unchanged and in the stock order. */
export function stockMoves({ specialMoves }: Registry): SpecialMove[] {
  const intact = STOCK_MOVES.filter(
    (move, index) => specialMoves.includes(move) && move.needs === membersNeeded(index) && isMoveIntact[index]?.(),
  );
  const asPlayed = specialMoves.filter((move) => intact.includes(move));
  return asPlayed.every((move, index) => move === intact[index]) ? intact : [];
}

/** The classes between `Class` and Animal that are more than a stock trait, a species or new options. */
export function customLayers(Class: Layer): { readonly reason: string; readonly source: string }[] {
  if (Class === Animal) return [];
  const Parent = Object.getPrototypeOf(Class) as Layer;
  const source = Function.prototype.toString.call(Class);
  if (!extendsPlainly(Class, Parent)) return [{ reason: "its chain of prototypes was changed", source }];
  const [added] = traitsOf(Class).slice(traitsOf(Parent).length);
  const reason = added && STOCK_TRAITS.includes(added.trait) ? patchOn(Class, added) : ownMember(Class, source);
  return [...(reason ? [{ reason, source }] : []), ...customLayers(Parent)];
}

/** Whether instances inherit from the parent class, and hold the traits and options that `traitsOf` reports. */
function extendsPlainly(Class: Layer, Parent: Layer): boolean {
  const prototype = Class.prototype as Record<symbol, unknown>;
  if (Object.getPrototypeOf(prototype) !== Parent.prototype) return false;
  const [held, inherited] = [traitsOf(Class), traitsOf(Parent)];
  const values = Object.getOwnPropertySymbols(prototype).map(
    (key): unknown => Object.getOwnPropertyDescriptor(prototype, key)?.value,
  );
  const ownOptions = held.filter((each, index) => each !== inherited[index]).map(({ options }) => options);
  return (
    inherited.every(({ trait }, index) => trait === held[index]?.trait) &&
    ownOptions.length === values.length &&
    ownOptions.every((options) => values.includes(options))
  );
}

/** Compares a stock trait's layer with one that no plugin has had in its hands. */
function patchOn(Class: Layer, { trait, options }: HeldTrait): string | undefined {
  const stock = stockMethods.get(trait) ?? methodsOf(Animal.with((trait as Trait)(options)));
  stockMethods.set(trait, stock);
  const actual = methodsOf(Class);
  const changed = [...actual.keys(), ...stock.keys()].find((name) => actual.get(name) !== stock.get(name));
  return changed && `${changed} of its trait ${trait.name} was changed`;
}

/** The source of each of a class's own methods and getters. */
function methodsOf(Class: Layer): Map<string, string> {
  const members = Object.entries(Object.getOwnPropertyDescriptors(Class.prototype));
  return new Map(
    members.filter(([name]) => name !== "constructor").map(([name, member]) => [name, String(contentOf(member))]),
  );
}

function ownMember(Class: Layer, source: string): string | undefined {
  const [method] = methodsOf(Class).keys();
  if (method) return `it has its own ${method}`;
  if (!constructions.has(Class)) constructions.set(Class, ownConstruction(Class, source));
  return constructions.get(Class);
}

function ownConstruction(Class: Layer, source: string): string | undefined {
  // Only the source shows a constructor or a #private field. As tokens, its strings and comments are not taken for code.
  const tokens = [...tokensOf(source)].filter(({ type }) => !/Comment|WhiteSpace|LineTerminator/.test(type));
  const hasConstructor = tokens.some(
    ({ value }, index) => /^["']?constructor["']?$/.test(value) && tokens[index + 1]?.value === "(",
  );
  if (tokens[0]?.value !== "class" || hasConstructor) return "it has its own constructor or fields";
  const hasPrivateFields = tokens.some(({ type }) => type === "PrivateIdentifier");
  return hasPrivateFields || hasFields(Class) ? "it has instance fields" : undefined;
}

function hasFields(Class: Layer): boolean {
  try {
    const Probe = Object.defineProperty(class extends Class {}, "species", {
      value: { name: "Probe", maxHp: 1, damage: 0 },
    });
    return Reflect.ownKeys(new Probe()).length > 0;
  } catch {
    return true;
  }
}

/** Returns a test of whether an object still has just the members that it has now. */
function watch(object: object): () => boolean {
  const read = (): unknown[] => Object.values(Object.getOwnPropertyDescriptors(object)).map(contentOf);
  const before = read();
  return () => {
    const now = read();
    return now.length === before.length && now.every((member, index) => member === before[index]);
  };
}

function contentOf({ get, value }: { readonly get?: unknown; readonly value?: unknown }): unknown {
  return get ?? value;
}
