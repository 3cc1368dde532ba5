import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { printable, readPatch, Registry, WarError, type Patch, type Plugin, type ShopRules } from "@war/core";
import { players } from "@war/players";
import { offerBonus } from "./bonus-hint.ts";
import { inFile } from "./io/failure.ts";
import { readText, sourceName } from "./io/input.ts";
import { parseTypedJson } from "./io/json.ts";
import { note } from "./io/output.ts";
import { noteLostChanges } from "./replacements.ts";

export interface PluginFlags {
  readonly bonus?: boolean;
  readonly plugin?: readonly string[];
  readonly patch?: readonly string[];
}

/** The game that the flags describe, and what other threads need to build it too. */
export interface Contents {
  readonly registry: Registry;
  /** Where its animals come from, the built-in packages included. */
  readonly sources: readonly string[];
  readonly patches: readonly Patch[];
  /** The game before those. */
  readonly unpatched: Registry;
  /** The rules of its shop, with the defaults filled in. */
  readonly shop: ShopRules | undefined;
}

const MAX_PATCH_MEGABYTES = 1;

export const OWN_RULES =
  "For a game of your own, add a file of rules with --plugin: `war new MyGame --sheet` writes one.";

/** The built-in game, unless a plugin is standalone, with what `--bonus`, `--plugin` and `--patch` add. */
export async function loadRegistry(flags: PluginFlags): Promise<Registry> {
  return (await loadContents(flags)).registry;
}

/** @param last - Plugins that are loaded already. They come after those of `--plugin`, and before the patches. */
export async function loadContents(flags: PluginFlags, last: readonly Plugin[] = []): Promise<Contents> {
  const plugins = [...(await loadUserPlugins(flags.plugin, last)), ...last];
  // A plugin that listens for Ctrl-C would keep it from ending the command.
  process.removeAllListeners("SIGINT");
  const standalone = plugins.find((plugin) => plugin.standalone === true);
  if (standalone) offerBonus(false);
  const registry = standalone ? new Registry().use(players, ...plugins) : withBuiltIns(plugins, flags);
  if (standalone && flags.bonus) {
    const reason = `${printable(standalone.name)} is a standalone game, which has no built-in animals`;
    throw new WarError("invalid-argument", `--bonus cannot be used here: ${reason}. Leave it out.`);
  }
  noteLostChanges(registry);
  for (const text of plugins.flatMap(({ notes = [], notesOn }) => [...notes, ...(notesOn?.(registry) ?? [])]))
    note(printable(text));

  const unpatched = registry.clone();
  const patches: Patch[] = [];
  for (const path of flags.patch ?? []) patches.push(await applyPatchFile(path, registry));
  const builtIns = standalone ? [] : ["@war/animals", ...(flags.bonus ? ["@war/bonus"] : [])];
  // A run refuses a shop that cannot be played.
  const shop = registry.rules.shop && new (await import("@war/shop")).Run({ registry }).rules;
  return { registry, sources: [...builtIns, ...(flags.plugin ?? [])], patches, unpatched, shop };
}

export async function loadUserPlugins(sources: readonly string[] = [], others?: readonly Plugin[]): Promise<Plugin[]> {
  return sources.length === 0 ? [] : (await import("@war/lab/node")).loadPlugins(sources, others);
}

function withBuiltIns(plugins: readonly Plugin[], flags: PluginFlags): Registry {
  try {
    return new Registry().use(animals, players, ...(flags.bonus ? [bonus] : []), ...plugins);
  } catch (error) {
    if (!(error instanceof WarError && error.code === "clash" && standAlone(plugins))) throw error;
    // Only a sheet has places, and it has nowhere to say that it is standalone.
    const advice = plugins.every(({ places }) => places)
      ? `A sheet with no rules joins Animal War's animals. ${OWN_RULES}`
      : 'For a game of your own, without the built-in animals, give the plugin "standalone: true".';
    throw new WarError("clash", `${error.message} ${advice}`, { cause: error });
  }
}

/** Whether the plugins load once the built-in animals are left out. */
function standAlone(plugins: readonly Plugin[]): boolean {
  try {
    new Registry().use(players, ...plugins);
    return true;
  } catch {
    return false;
  }
}

/** @param game - What it is meant for, which must hold the patches that it builds on. */
export async function readPatchFile(path: string, game?: Parameters<typeof readPatch>[1]): Promise<Patch> {
  const json = await readPatchJson(path);
  return inFile(sourceName(path), () => readPatch(json, game));
}

export async function readPatchJson(path: string): Promise<unknown> {
  return parseTypedJson(await readText(path, MAX_PATCH_MEGABYTES), sourceName(path));
}

async function applyPatchFile(path: string, registry: Registry): Promise<Patch> {
  const patch = await readPatchFile(path, registry);
  inFile(sourceName(path), () => registry.patch(patch));
  return patch;
}
