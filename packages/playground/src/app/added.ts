// What a user's plugins add to the built-in game. The page shows it first, since the user came to see it.
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Registry } from "@war/core";
import { players } from "@war/players";

const builtIn = new Registry().use(animals, players, bonus);

/** The names of the added animals or player types. A standalone game's animals are not added to anything. */
export function addedTo(registry: Registry, kind: "animals" | "players"): string[] {
  if (kind === "animals" && !registry.plugins.includes(animals)) return [];
  return registry[kind].map(({ name }) => name).filter((name) => !builtIn[kind].some((each) => each.name === name));
}

/** The names of some animals, each once, with those that are added to `game` first. */
export function addedFirst(game: Registry, entries: readonly { readonly name: string }[]): string[] {
  const names = entries.map(({ name }) => name);
  return [...new Set([...addedTo(game, "animals").filter((name) => names.includes(name)), ...names])];
}
