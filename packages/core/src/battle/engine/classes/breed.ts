import { WarError } from "../../../errors.ts";
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import { REACTION_NAMES } from "../../plugin-api/reactions.ts";
import type { SpecialMove } from "../../plugin-api/special-move.ts";
import { readSpecies, type Species } from "../../plugin-api/species.ts";
import { MAX_TEAM_SIZE } from "../../plugin-api/team.ts";
import { descriptionAt, traitsOf, type Family } from "../../plugin-api/trait.ts";
import type { SpeciesSummary } from "../../record/events.ts";
import { intercept } from "./intercept.ts";
import { bitsOf, Kit } from "./kit.ts";
import { animalPrototype } from "./link.ts";

const ACTIONS = ["attack", "attackDamage", "targets", "strike", "defend", "takeDamage", "heal", "die"] as const;
const METHODS = [...ACTIONS, ...REACTION_NAMES];
const PROPERTIES = [
  "name",
  "instance",
  "hp",
  "maxHp",
  "damage",
  "position",
  "isDead",
  "allies",
  "enemies",
  "random",
  "statuses",
];

/** A class's own version of a method, or `undefined` where it keeps the default. */
type Override<Args extends unknown[]> = ((this: Animal, ...args: Args) => unknown) | undefined;

/**
 * What the engine learns about an animal class, once. It looks overrides up here and not on the animal, so that it can
 * skip the defaults, and so that its code sees one shape of object however many classes there are.
 */
export class Breed {
  readonly Class: AnimalClass;
  readonly species: Species;
  // Copied out of the species, whose shape differs from class to class.
  readonly cost: number;
  readonly maxPerTeam: number;
  readonly summonOnly: boolean;
  readonly families: readonly Family[];
  readonly actions: { readonly [Name in (typeof ACTIONS)[number]]: Override<Parameters<Animal[Name]>> };
  /** Whether it overrides any action. */
  readonly hasActions: boolean;
  readonly kit: Kit;
  /** Its overrides of reactions, by the reaction's number. */
  readonly reactions: readonly Override<unknown[]>[];
  /** One bit for each of those. */
  readonly reactionBits: number;
  private readonly Intercepted: AnimalClass;
  private fieldsChecked = false;
  private lastMoves: readonly SpecialMove[] | undefined = undefined;
  private lastIndices: readonly number[] = [];

  constructor(Class: AnimalClass) {
    const prototype = Class.prototype as Record<string, Override<unknown[]>>;
    this.Class = Class;
    this.species = readSpecies(Class);
    this.cost = this.species.cost ?? 0;
    this.maxPerTeam = this.species.maxPerTeam ?? MAX_TEAM_SIZE;
    this.summonOnly = this.species.summonOnly ?? false;
    refuseAsync(prototype, this.species.name);
    this.families = traitsOf(Class).map(({ trait }) => trait);
    // The default attackDamage() reads `damage`, so it cannot be skipped where that getter is overridden.
    const override = (name: string): Override<unknown[]> =>
      redefines(prototype, name) || (name === "attackDamage" && redefines(prototype, "damage"))
        ? prototype[name]
        : undefined;
    this.actions = Object.fromEntries(ACTIONS.map((name) => [name, override(name)])) as Breed["actions"];
    this.hasActions = Object.values(this.actions).some(Boolean);
    this.kit = new Kit(this.species, traitsOf(Class));
    this.reactions = REACTION_NAMES.map(override);
    this.reactionBits = bitsOf(this.reactions);
    this.Intercepted = intercept(Class, this.kit);
  }

  /** What a viewer needs to know of one of its animals. */
  summary({ name, maxHp, damage }: Pick<Species, "name" | "maxHp" | "damage">, kit = this.kit): SpeciesSummary {
    const { emoji, description } = this.species;
    const traits = kit.traits
      .filter(({ lentBy }) => !lentBy)
      .map((held) =>
        [!held.trait.inborn && held.trait.name, descriptionAt(held, kit.level)].filter(Boolean).join(": "),
      );
    const abilities = description ? [...traits, description] : traits;
    return { name, maxHp, damage, ...(emoji && { emoji }), ...(abilities.length > 0 && { abilities }) };
  }

  /** The indices of the moves whose family it is of. The last answer is kept. */
  movesAmong(moves: readonly SpecialMove[]): readonly number[] {
    if (moves !== this.lastMoves) {
      this.lastIndices = moves.flatMap(({ family }, index) => (this.families.includes(family) ? [index] : []));
      this.lastMoves = moves;
    }
    return this.lastIndices;
  }

  instantiate(): void {
    const animal = new this.Intercepted();
    if (this.fieldsChecked) return;
    const field = [...METHODS, ...PROPERTIES].find((name) => Object.hasOwn(animal, name));
    if (field) {
      const advice = PROPERTIES.includes(field) ? "Use the species, or changeStats()" : "Write it as a method";
      throw new WarError(
        "invalid-species",
        `${this.species.name}.${field} is a field, which battles cannot see. ${advice}.`,
      );
    }
    this.fieldsChecked = true;
  }
}

const breeds = new WeakMap<AnimalClass, Breed>();

export function breedOf(Class: AnimalClass): Breed {
  let breed = breeds.get(Class);
  if (!breed) breeds.set(Class, (breed = new Breed(Class)));
  return breed;
}

function refuseAsync(prototype: object, name: string): void {
  const parent = Object.getPrototypeOf(prototype) as object;
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (key in parent && Object.prototype.toString.call(value) === "[object AsyncFunction]") {
      throw new WarError("async-override", `${name}.${key} is async, but a battle cannot wait. Remove "async".`);
    }
  }
  if (parent !== animalPrototype) refuseAsync(parent, name);
}

function redefines(prototype: object, key: string): boolean {
  return (
    prototype !== animalPrototype &&
    (Object.hasOwn(prototype, key) || redefines(Object.getPrototypeOf(prototype) as object, key))
  );
}
