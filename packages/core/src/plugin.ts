import type { PlayerClass } from "./arena/player.ts";
import type { AnimalClass } from "./battle/plugin-api/animal.ts";
import type { SpecialMove } from "./battle/plugin-api/special-move.ts";
import { checkKeys, checkName, isList, isRecord } from "./checks.ts";
import { WarError } from "./errors.ts";
import { show } from "./text.ts";

/** A plain value that lists what {@link Registry.use} should add. */
export interface Plugin {
  /** Shown in clashes, and stored in replays. By convention, the name of the package. */
  readonly name: string;
  /** New animals. */
  readonly animals?: readonly AnimalClass[];
  /** New special moves. They fire only in battles whose registry has this plugin. */
  readonly specialMoves?: readonly SpecialMove[];
  /** New player types for the Arena. */
  readonly players?: readonly PlayerClass[];
  /** Classes that take over the entry, and the ID, registered under the same name. */
  readonly replaces?: readonly (AnimalClass | PlayerClass)[];
}

const LISTS = ["animals", "specialMoves", "players", "replaces"] as const;

/**
 * Checks the shape of a plugin and returns it. Nothing is registered until {@link Registry.use}.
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
  checkKeys("invalid-plugin", what, plugin, ["name", ...LISTS]);
  for (const key of LISTS) {
    if (!isList(plugin[key] ?? [])) throw new WarError("invalid-plugin", `${what}: ${key} must be a list.`);
  }
  return plugin;
}
