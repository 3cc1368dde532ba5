import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Registry, type Plugin } from "@war/core";
import { players } from "@war/players";
import { noteLostReplacements } from "./replacements.ts";

export interface PluginFlags {
  readonly bonus?: boolean;
  readonly plugin?: readonly string[];
}

/** The base game, with what `--bonus` and `--plugin` add. */
export async function loadRegistry(flags: PluginFlags): Promise<Registry> {
  const registry = new Registry().use(
    animals,
    players,
    ...(flags.bonus ? [bonus] : []),
    ...(await loadUserPlugins(flags.plugin)),
  );
  noteLostReplacements(registry);
  // A plugin that listens for Ctrl-C would keep it from ending the command.
  process.removeAllListeners("SIGINT");
  return registry;
}

async function loadUserPlugins(sources: readonly string[] = []): Promise<Plugin[]> {
  return sources.length === 0 ? [] : (await import("@war/lab/node")).loadPlugins(sources);
}

/** The name of the bonus animal that an ID or a name stands for, if any. */
export function bonusAnimal(reference: string): string | undefined {
  return new Registry().use(bonus).findAnimal(reference)?.name;
}
