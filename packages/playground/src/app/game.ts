// The game that the page and its worker play. `war playground` puts a user's own in a script before the page's.
import * as animals from "@war/animals";
import * as bonus from "@war/bonus";
import * as core from "@war/core";
import * as players from "@war/players";

/** What that script's function gives: each plugin's default export, and each patch. */
interface OwnGame {
  readonly plugins: readonly { readonly source: string; readonly exported: unknown }[];
  readonly patches: readonly { readonly source: string; readonly patch: core.Patch }[];
}

/** The script's imports of these get the page's own copies, so that there is one of each class. */
const PACKAGES: Readonly<Record<string, unknown>> = {
  "@war/core": core,
  "@war/animals": animals,
  "@war/bonus": bonus,
  "@war/players": players,
};

const { warGame } = globalThis as { warGame?: (require: (name: string) => unknown) => OwnGame };
const own = load();

/** Why the user's game did not load. Nothing else here is of use then. */
export const gameProblem: string | undefined = own.problem;

/** Whether the bonus animals can be switched on. */
export const offersBonus: boolean = own.offersBonus;

/** A new registry with the game's animals, rules, patches and player types. */
export function gameRegistry(withBonus: boolean): core.Registry {
  return (withBonus ? own.whole : own.plain).clone();
}

function load(): { plain: core.Registry; whole: core.Registry; offersBonus: boolean; problem?: string } {
  let place = "";
  try {
    const game = warGame?.((name) => PACKAGES[name]) ?? { plugins: [], patches: [] };
    const plugins = game.plugins.flatMap(({ source, exported }) =>
      [exported].flat().map((item) => asPlugin(item, source)),
    );
    const isStandalone = plugins.some(({ standalone }) => standalone);
    const build = (...extras: core.Plugin[]): core.Registry => {
      const registry = new core.Registry().use(
        ...(isStandalone ? [] : [animals.animals]),
        players.players,
        ...extras,
        ...plugins,
      );
      for (const { source, patch } of game.patches) {
        place = `${source}: `;
        registry.patch(patch);
      }
      return registry;
    };
    const plain = build();
    const whole = isStandalone || plugins.includes(bonus.bonus) ? undefined : unlessClash(() => build(bonus.bonus));
    return { plain, whole: whole ?? plain, offersBonus: whole !== undefined };
  } catch (error) {
    const empty = new core.Registry();
    return {
      plain: empty,
      whole: empty,
      offersBonus: false,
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

function asPlugin(item: unknown, name: string): core.Plugin {
  if (typeof item === "object" && item !== null) return item as core.Plugin;
  if (typeof item !== "function")
    throw new Error(`${name} must have a plugin, a class or an array of them as its default export.`);
  return item.prototype instanceof core.Player
    ? { name, players: [item as core.PlayerClass] }
    : { name, animals: [item as core.AnimalClass] };
}
