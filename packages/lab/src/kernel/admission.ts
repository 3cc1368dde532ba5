// The allow-list. A battle goes to the kernel only if everything in it is known to be modelled there.
import { Animal, RULES_VERSION, traitsOf, type AnimalClass, type Registry, type Species } from "@war/core";
import { LANE_MAX, MODELLED_RULES, TEAM } from "../../assembly/layout.ts";
import type { SlowPath } from "../options.ts";
import { Kernel } from "./kernel.ts";
import { STOCK_MOVES, STOCK_TRAITS } from "./stock.ts";
import { compileTables, greatestRevenge, strongestBlow, type Tables } from "./tables.ts";

export interface Admission {
  readonly tables: Tables;
  readonly slowPath: readonly SlowPath[];
  readonly takesAll: boolean;
  /** Whether the kernel can play the team whose five bytes start at `at`. */
  readonly takes: (teams: Uint8Array, at: number) => boolean;
}

type Layer = abstract new () => Animal;

export function admit(registry: Registry, names: readonly string[], engine: "auto" | "classes"): Admission {
  const classes = names.map((name) => registry.animal(name).Class);
  const reasonForAll = engine === "classes" ? "the class engine was asked for" : kernelProblem();
  const reasons = classes.map((Class) => reasonForAll ?? animalProblem(Class));
  const foreignMoves = registry.specialMoves
    .filter((move) => !STOCK_MOVES.includes(move))
    .map((move) => ({
      move,
      members: classes.map((Class, animal) => !reasons[animal] && Class.prototype instanceof move.family),
    }))
    .filter(({ members }) => members.includes(true));
  const slowPath = [
    ...names.flatMap((name, animal) => (reasons[animal] ? [{ name, reason: reasons[animal] }] : [])),
    ...foreignMoves.map(({ move }) => ({
      name: move.name,
      reason: `it is not a stock move, and ${move.needs} ${move.family.name} animals can fire it`,
    })),
  ];

  const isSlow = reasons.map(Boolean);
  const count = (flags: readonly boolean[], teams: Uint8Array, at: number): number => {
    let total = 0;
    for (let position = 0; position < TEAM; position++) if (flags[teams[at + position] ?? 0]) total++;
    return total;
  };
  return {
    tables: compileTables(
      classes.map((Class, animal) => (isSlow[animal] ? undefined : Class)),
      registry.specialMoves,
    ),
    slowPath,
    takesAll: slowPath.length === 0,
    takes: (teams, at) =>
      count(isSlow, teams, at) === 0 &&
      foreignMoves.every(({ move, members }) => count(members, teams, at) < move.needs),
  };
}

function kernelProblem(): string | undefined {
  if (RULES_VERSION !== MODELLED_RULES)
    return `the kernel was built for rules version ${MODELLED_RULES}, not ${RULES_VERSION}`;
  return Kernel.problem();
}

function animalProblem(Class: AnimalClass): string | undefined {
  const foreign = traitsOf(Class).find(({ trait }) => !STOCK_TRAITS.includes(trait));
  if (foreign) return `its trait ${foreign.trait.name} is not a stock one`;
  const [layer] = customLayers(Class);
  if (layer) return layer.reason;
  return laneProblem(Class, Class.species);
}

export function laneProblem(
  Class: AnimalClass,
  { maxHp, damage }: Pick<Species, "maxHp" | "damage">,
): string | undefined {
  if (maxHp > LANE_MAX) return `its max HP is over ${LANE_MAX}`;
  if (greatestRevenge(Class) > LANE_MAX) return `its revenge can be over ${LANE_MAX}`;
  return strongestBlow(Class, damage) > LANE_MAX ? `its damage can be over ${LANE_MAX}` : undefined;
}

/** The classes between `Class` and Animal that are more than a stock trait, a species or new options. */
export function customLayers(Class: Layer): { readonly reason: string; readonly source: string }[] {
  if (Class === Animal) return [];
  const Parent = Object.getPrototypeOf(Class) as Layer;
  const [added] = traitsOf(Class).slice(traitsOf(Parent).length);
  const isStock = added !== undefined && STOCK_TRAITS.includes(added.trait);
  const source = Function.prototype.toString.call(Class);
  const reason = isStock ? undefined : ownBehaviour(Class, source);
  return [...(reason ? [{ reason, source }] : []), ...customLayers(Parent)];
}

function ownBehaviour(Class: Layer, source: string): string | undefined {
  const method = Object.getOwnPropertyNames(Class.prototype).find((key) => key !== "constructor");
  if (method) return `it has its own ${method}`;
  // Only the source shows a constructor or a #private field. The same words in a string merely cost speed.
  if (!source.startsWith("class") || /\bconstructor\b/.test(source)) return "it has its own constructor or fields";
  return /#[\p{ID_Start}_$]/u.test(source) || hasFields(Class) ? "it has instance fields" : undefined;
}

function hasFields(Class: Layer): boolean {
  try {
    const Probe = class extends Class {
      static readonly species = { name: "Probe", maxHp: 1, damage: 0 };
    };
    return Reflect.ownKeys(new Probe()).length > 0;
  } catch {
    return true;
  }
}
