import { WarError } from "../../errors.ts";
import { Animal, fighterOf, type AnimalClass } from "../plugin-api/animal.ts";
import type { SpecialMove } from "../plugin-api/special-move.ts";
import { readSpecies, type Species } from "../plugin-api/species.ts";
import { TEAM_SIZE } from "../plugin-api/team.ts";
import { traitsOf, type Family } from "../plugin-api/trait.ts";

const ACTIONS = ["attack", "attackDamage", "targets", "strike", "defend", "takeDamage", "heal", "die"] as const;
const REACTIONS = [
  "onBattleStart",
  "onTurnStart",
  "onTurnEnd",
  "onHurt",
  "onDeath",
  "onKill",
  "onAllyDeath",
  "onEnemyDeath",
  "onSummoned",
  "onAllySummoned",
  "guards",
] as const;
const METHODS = [...ACTIONS, ...REACTIONS];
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

export type Reaction = (typeof REACTIONS)[number];
export type Method = (typeof METHODS)[number];

/** A class's own version of each method, or `undefined` where it keeps the default. */
export type Overrides = {
  readonly [Name in Method]: ((this: Animal, ...args: Parameters<Animal[Name]>) => unknown) | undefined;
};

/**
 * What the engine learns about an animal class, once. Looking methods up here and not on the animal keeps the engine's
 * inline caches monomorphic, however many classes there are, and lets it skip the defaults altogether.
 */
export class Breed {
  readonly species: Species;
  // Copied out of the species, whose shape differs from class to class.
  readonly maxHp: number;
  readonly damage: number;
  readonly maxPerTeam: number;
  readonly summonOnly: boolean;
  private readonly families: readonly Family[];
  readonly overrides: Overrides;
  readonly reacts: boolean;
  private readonly Refereed: AnimalClass;
  private fieldsChecked = false;
  private lastMoves: readonly SpecialMove[] | undefined = undefined;
  private lastIndices: readonly number[] = [];

  constructor(Class: AnimalClass) {
    const prototype = Class.prototype as Record<Method, unknown>;
    this.species = readSpecies(Class);
    this.maxHp = this.species.maxHp;
    this.damage = this.species.damage;
    this.maxPerTeam = this.species.maxPerTeam ?? TEAM_SIZE;
    this.summonOnly = this.species.summonOnly ?? false;
    refuseAsync(prototype, this.species.name);
    this.families = traitsOf(Class).map(({ trait }) => trait);
    // The default attackDamage() reads `damage`, so it cannot be skipped where that getter is overridden.
    const isOwn = (name: Method): boolean =>
      redefines(prototype, name) || (name === "attackDamage" && redefines(prototype, "damage"));
    this.overrides = Object.fromEntries(
      METHODS.map((name) => [name, isOwn(name) ? prototype[name] : undefined]),
    ) as Overrides;
    this.reacts = REACTIONS.some((name) => this.overrides[name]);
    this.Refereed = refereed(Class);
  }

  has(family: Family): boolean {
    return this.families.includes(family);
  }

  /** The indices of the moves whose family it is of. The last answer is kept. */
  movesAmong(moves: readonly SpecialMove[]): readonly number[] {
    if (moves !== this.lastMoves) {
      this.lastIndices = moves.flatMap(({ family }, index) => (this.has(family) ? [index] : []));
      this.lastMoves = moves;
    }
    return this.lastIndices;
  }

  instantiate(): void {
    const animal = new this.Refereed();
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

/**
 * The engine's own outermost mixin. A call such as `enemy.defend(…)` from any plugin passes through the engine before
 * it reaches an override, so guards, events and the chain limit apply even if the override never calls `super`.
 */
function refereed(Class: AnimalClass): AnimalClass {
  class Refereed extends Class {
    override attack(): void {
      const fighter = fighterOf(this);
      fighter.battle.chain.step();
      fighter.attack();
    }
    override strike(target: Animal, damage: number): void {
      const fighter = fighterOf(this);
      const force = fighter.checked("strike", damage);
      if (!fighterOf(target).isDead) fighter.strike(fighterOf(target), force);
    }
    override defend(attacker: Animal, damage: number): void {
      const fighter = fighterOf(this);
      fighter.defend(fighterOf(attacker), fighter.checked("defend", damage));
    }
    override takeDamage(amount: number): void {
      const fighter = fighterOf(this);
      fighter.takeDamage(fighter.checked("takeDamage", amount));
    }
    override heal(amount: number): void {
      const fighter = fighterOf(this);
      fighter.heal(fighter.checked("heal", amount));
    }
    override die(): void {
      fighterOf(this).collapse();
    }
  }
  Refereed.prototype.constructor = Class;
  return Refereed;
}

function refuseAsync(prototype: object, name: string): void {
  const parent = Object.getPrototypeOf(prototype) as object;
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (key in parent && Object.prototype.toString.call(value) === "[object AsyncFunction]") {
      throw new WarError("async-override", `${name}.${key} is async, but a battle cannot wait. Remove "async".`);
    }
  }
  if (parent !== Animal.prototype) refuseAsync(parent, name);
}

function redefines(prototype: object, key: string): boolean {
  return (
    prototype !== Animal.prototype &&
    (Object.hasOwn(prototype, key) || redefines(Object.getPrototypeOf(prototype) as object, key))
  );
}
