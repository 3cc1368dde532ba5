// Builds registries from the script that `war playground` makes of a user's plugins and patches.
import * as abilities from "@war/abilities";
import * as animals from "@war/animals";
import * as bonus from "@war/bonus";
import * as core from "@war/core";
import * as players from "@war/players";
import * as shop from "@war/shop";

/** What the script gives: each plugin, as the text of a sheet or a way to run it for its default export; and each patch. */
interface OwnGame {
  readonly plugins: readonly ({ readonly source: string } & (
    { readonly load: () => unknown } | { readonly sheet: string }
  ))[];
  readonly patches: readonly (core.EarlierPatch & { readonly file: unknown })[];
}

/** The function that the script defines. */
export type GameScript = (require: (name: string) => unknown) => OwnGame;

interface LoadedGame {
  readonly plain: core.Registry;
  /** With the bonus, if the game can take it. */
  readonly whole: core.Registry;
  readonly offersBonus: boolean;
  /** The patch files that are in both. */
  readonly patches: readonly core.EarlierPatch[];
  readonly problem?: string;
}

/** The script's imports of these get the page's own copies, so that there is one of each class. */
const PACKAGES: Readonly<Record<string, unknown>> = {
  "@war/core": core,
  "@war/abilities": abilities,
  "@war/animals": animals,
  "@war/bonus": bonus,
  "@war/players": players,
  "@war/shop": shop,
};

/** What any sheet may name under Traits. */
export const STOCK_TRAITS: readonly core.Family[] = new core.Registry().use(animals.animals, bonus.bonus).traits;

/** With no script, it is the built-in game. It never throws: a game that fails is empty, and has a `problem`. */
export function loadGame(warGame: GameScript | undefined): LoadedGame {
  let place = "";
  try {
    const game = warGame?.((name) => PACKAGES[name]) ?? { plugins: [], patches: [] };
    const modules = game.plugins.map((plugin) => {
      if ("sheet" in plugin) return [];
      place = `${plugin.source}: `;
      const items = [plugin.load()].flat();
      place = "";
      return items.map((item) => core.pluginOf(item, plugin.source));
    });
    const phrases = modules.flat().flatMap((plugin) => plugin.phrases ?? []);
    const plugins = game.plugins.flatMap((plugin, at) =>
      "sheet" in plugin
        ? abilities.fromSheet(plugin.sheet, { name: plugin.source, traits: STOCK_TRAITS, phrases })
        : (modules[at] ?? []),
    );
    const isStandalone = plugins.some(({ standalone }) => standalone);
    const build = (...extras: core.Plugin[]): core.Registry => {
      const registry = new core.Registry().use(
        ...(isStandalone ? [] : [animals.animals]),
        players.players,
        ...extras,
        ...plugins,
      );
      for (const { source, file } of game.patches) {
        place = `${source}: `;
        registry.patch(core.readPatch(file, registry));
      }
      return registry;
    };
    const plain = build();
    place = "";
    // A run refuses a shop that cannot be played.
    if (plain.rules.shop) new shop.Run({ registry: plain });
    const whole = isStandalone || plugins.includes(bonus.bonus) ? undefined : unlessClash(() => build(bonus.bonus));
    const patches = game.patches.map(({ source, patch }) => ({ source, patch }));
    return { plain, patches, whole: whole ?? plain, offersBonus: whole !== undefined };
  } catch (error) {
    const empty = new core.Registry();
    return {
      plain: empty,
      whole: empty,
      offersBonus: false,
      patches: [],
      problem: place + (error instanceof Error ? error.message : String(error)),
    };
  }
}

/** A game may have a Phoenix of its own. */
function unlessClash(build: () => core.Registry): core.Registry | undefined {
  try {
    return build();
  } catch (error) {
    if (error instanceof core.WarError && error.code === "clash") return undefined;
    throw error;
  }
}
