import { isPlayerClass, type PlayerClass } from "./arena/player.ts";
import type { AnimalClass } from "./battle/plugin-api/animal.ts";
import type { Patch } from "./battle/plugin-api/changes.ts";
import { checkRules, type Rules } from "./battle/plugin-api/rules.ts";
import type { SpecialMove } from "./battle/plugin-api/special-move.ts";
import { isTrait, type Family } from "./battle/plugin-api/trait.ts";
import { refuseOtherCopy } from "./brand.ts";
import { checkKeys, checkName, isList, isRecord } from "./checks.ts";
import { WarError } from "./errors.ts";
import type { Registry } from "./registry.ts";
import { show } from "./text.ts";

/** One entry in the language of abilities. Only `@war/abilities` knows what it means. */
export interface Phrase {
  /** The part of a sentence that it can be, such as `effect`. */
  readonly kind: string;
  /** Its words, with gaps in braces. */
  readonly words: string;
}

/** A plain value that lists what {@link Registry.use} should add. */
export interface Plugin {
  /**
   * The name that errors call it by, and that replays and saved games store. By convention, the name of the package.
   */
  readonly name: string;
  /** Whether this is a whole game: the command and the playground then load no built-in animals or special moves. */
  readonly standalone?: boolean;
  /** The rules it sets. Two plugins that set one differently clash. */
  readonly rules?: Partial<Rules>;
  /** Traits that slots and patches may name, besides those that registered animals hold. */
  readonly traits?: readonly Family[];
  /** More phrases for sentences, made with `defineEffect` and its kin from `@war/abilities`. */
  readonly phrases?: readonly Phrase[];
  /** Changes to animals, its own or earlier plugins'. See {@link Registry.patch}. */
  readonly patch?: Patch;
  /** New animals. */
  readonly animals?: readonly AnimalClass[];
  /** New items, made with {@link defineItem}. */
  readonly items?: readonly AnimalClass[];
  /** New special moves. They fire only in battles whose registry has this plugin. */
  readonly specialMoves?: readonly SpecialMove[];
  /** Traits that do not bring their special move to this game. A move that some plugin lists still fires. */
  readonly withoutMoves?: readonly Family[];
  /** New player types for the Arena. */
  readonly players?: readonly PlayerClass[];
  /** Classes that take over the entry, and the ID, registered under the same name. */
  readonly replaces?: readonly (AnimalClass | PlayerClass)[];
  /**
   * For a plugin that names what others bring, as a sheet does. It is given a registry with every plugin of the same
   * {@link Registry.use}, and may refuse it. It returns subclasses that take the place of its own animals and items.
   */
  readonly link?: (others: Registry) => readonly AnimalClass[];
  /** Where each of its `animals` is written, in their order, such as `row 3`. A clash of names points there. */
  readonly places?: readonly string[];
  /** Remarks for its author, which the command and the playground show as they load it. */
  readonly notes?: readonly string[];
  /** Those that depend on the rest of the game. */
  readonly notesOn?: (game: Registry) => readonly string[];
  /** The `Bot` of `@war/shop` that plays this game's runs, in place of the one that learns. */
  readonly bot?: (run: never) => object | undefined;
}

const LISTS = [
  "animals",
  "items",
  "specialMoves",
  "players",
  "replaces",
  "traits",
  "phrases",
  "withoutMoves",
  "notes",
  "places",
] as const;

/**
 * Checks the shape of a plugin and returns it. Nothing is registered until {@link Registry.use}.
 *
 * @throws {@link WarError} `invalid-plugin` for a missing name, an unknown key, a value of the wrong type or a rule out
 * of range.
 *
 * @example
 * ```ts
 * import { Animal, definePlugin } from "@war/core";
 *
 * class Goat extends Animal {
 *   static readonly species = { name: "Goat", maxHp: 28, damage: 5 };
 * }
 *
 * export default definePlugin({ name: "farm", animals: [Goat] });
 * ```
 */
export function definePlugin(plugin: Plugin): Plugin {
  if (!isRecord(plugin)) {
    const advice = typeof plugin === "function" ? " Add a single class with register()." : "";
    throw new WarError("invalid-plugin", `A plugin must be an object with a name, but is ${show(plugin)}.${advice}`);
  }
  const what = `Plugin ${checkName("invalid-plugin", "A plugin's name", plugin.name)}`;
  checkKeys("invalid-plugin", what, plugin, [
    "name",
    "standalone",
    "rules",
    "patch",
    "link",
    "notesOn",
    "bot",
    ...LISTS,
  ]);
  for (const key of LISTS) {
    if (!isList(plugin[key] ?? [])) throw new WarError("invalid-plugin", `${what}: ${key} must be a list.`);
  }
  if (plugin.bot !== undefined && typeof plugin.bot !== "function")
    throw new WarError("invalid-plugin", `${what}: bot must be a function from a run to its next move.`);
  if (typeof (plugin.standalone ?? false) !== "boolean")
    throw new WarError("invalid-plugin", `${what}: standalone must be true or false.`);
  for (const key of ["traits", "withoutMoves"] as const) {
    for (const trait of (plugin as Plugin)[key] ?? []) {
      refuseOtherCopy(trait, `${what}'s trait`);
      if (!isTrait(trait)) throw new WarError("invalid-plugin", `${what}: ${key} must list traits, not called.`);
    }
  }
  checkRules(`${what}: rules`, plugin.rules ?? {});
  return plugin;
}

/**
 * What a module's default export stands for, or each item of it if it is an array: a plugin is itself, and a class is a
 * plugin with that one animal or player type.
 *
 * @param name - Where the item came from, which names the plugin of a class.
 * @throws {@link WarError} `invalid-plugin` for anything else.
 */
export function pluginOf(item: unknown, name: string): Plugin {
  if (isPlayerClass(item)) return { name, players: [item] };
  if (typeof item === "function") return { name, animals: [item as AnimalClass] };
  // A module with no default export shows as an empty object, and a special move has a name as a plugin does.
  if (isRecord(item) && Object.keys(item).length > 0 && !("act" in item)) return item as unknown as Plugin;
  throw new WarError(
    "invalid-plugin",
    `${name} must have a plugin, a class or an array of them as its default export: "export default class …".`,
  );
}
