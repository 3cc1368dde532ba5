import { Registry } from "@war/core";
import { buildAnimal, type AnimalRecipe } from "../recipe.ts";
import { loadPlugins } from "./load-plugins.ts";

/** A registry as plain data. Classes cannot be posted to a thread, so each one loads its own. */
export interface Contents {
  readonly plugins: readonly string[];
  readonly animals: readonly AnimalRecipe[];
}

export async function loadContents({ plugins, animals }: Contents): Promise<Registry> {
  const registry = new Registry().use(...(await loadPlugins(plugins)));
  for (const recipe of animals) registry.register(buildAnimal(recipe, registry));
  return registry;
}
