import { Registry, type Patch } from "@war/core";
import { buildAnimal, type AnimalRecipe } from "../game/recipe.ts";
import { loadPluginsFrom } from "./load-plugins.ts";

/** A registry as plain data. Classes cannot be posted to a thread, so each one loads its own. */
export interface Contents {
  /** Where relative paths start. The working directory may have changed by the time a thread loads them. */
  readonly folder: string;
  readonly plugins: readonly string[];
  readonly animals: readonly AnimalRecipe[];
  readonly patches: readonly Patch[];
  /** What `numbersOf` gave in the main thread, once that has loaded them. */
  readonly numbers?: string;
}

export async function loadContents({ folder, plugins, animals, patches }: Contents): Promise<Registry> {
  const registry = new Registry().use(...(await loadPluginsFrom(folder, plugins)));
  for (const recipe of animals) registry.register(buildAnimal(recipe, registry));
  for (const patch of patches) registry.patch(patch);
  return registry;
}
