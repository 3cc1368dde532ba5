import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Game, Registry } from "@war/core";
import { buildAnimal, type AnimalRecipe } from "@war/lab";

export const VIEWS = ["battle", "workshop", "arena"] as const;

const VERSION = 1;
const MAX_LENGTH = 10_000;

/** Which animals there are. */
export interface Rules {
  readonly bonus: boolean;
  readonly animal?: AnimalRecipe | undefined;
}

export interface Setup extends Rules {
  readonly teams: readonly (readonly string[])[];
}

export interface Link {
  readonly view: (typeof VIEWS)[number];
  readonly setup: Setup;
}

export const DEFAULT_SETUP: Setup = {
  bonus: false,
  teams: [
    ["Dog", "Hawk", "Bat", "Dog", "Shark"],
    ["Cat", "Turtle", "Shark", "Cat", "Hawk"],
  ],
};

export function registryFor(rules: Rules): Registry {
  const registry = new Registry().use(animals, ...(rules.bonus ? [bonus] : []));
  return rules.animal ? registry.register(buildAnimal(rules.animal, registry)) : registry;
}

/** The same setup, with a Dog in place of each animal that its rules no longer have. */
export function mended(setup: Setup): Setup {
  const registry = registryFor(setup);
  return { ...setup, teams: setup.teams.map((team) => team.map((name) => registry.findAnimal(name)?.name ?? "Dog")) };
}

export function formatLink({ view, setup }: Link): string {
  const query = new URLSearchParams({ v: String(VERSION) });
  setup.teams.forEach((team, side) => team.forEach((name) => query.append(`p${side + 1}`, name)));
  if (setup.bonus) query.set("bonus", "1");
  if (setup.animal) query.set("animal", JSON.stringify(setup.animal));
  return `#${view}?${query.toString()}`;
}

/** Throws unless the link is a battle that can be played. It holds only data: an animal is a recipe of stock traits. */
export function parseLink(hash: string): Link {
  if (hash.length > MAX_LENGTH) throw new Error(`It is over ${MAX_LENGTH} characters long.`);
  const [, name, search] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const view = name ? VIEWS.find((each) => each === name) : "battle";
  if (!view) throw new Error("It names no view of the playground.");
  if (!search) return { view, setup: DEFAULT_SETUP };

  const query = new URLSearchParams(search);
  if (query.get("v") !== String(VERSION))
    throw new Error(`This playground reads links of version ${VERSION}, and this is not one.`);
  const setup = {
    bonus: query.get("bonus") === "1",
    animal: parseRecipe(query.get("animal")),
    teams: [query.getAll("p1"), query.getAll("p2")],
  };
  new Game({ registry: registryFor(setup), teams: setup.teams }).run();
  return { view, setup: mended(setup) };
}

function parseRecipe(text: string | null): AnimalRecipe | undefined {
  if (text === null) return undefined;
  try {
    const { species, traits = [] } = JSON.parse(text) as AnimalRecipe;
    const { name, maxHp, damage, emoji } = species;
    return {
      species: { name, maxHp, damage, ...(emoji && { emoji }) },
      traits: traits.map(({ name, options = {} }) => ({ name, options })),
    };
  } catch (cause) {
    throw new Error("Its animal cannot be read.", { cause });
  }
}
