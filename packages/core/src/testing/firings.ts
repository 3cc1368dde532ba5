import { matchOf, type Game } from "../battle/engine/game.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import { definitionOf, traitsOf } from "../battle/plugin-api/trait.ts";
import type { Entry } from "../catalog.ts";
import type { Warning } from "./trial.ts";

/** Which sentences have fired, in the battles that it watches. */
export class Firings {
  readonly #fired = new Set<string>();

  watch(game: Game): Game {
    const { fighters } = matchOf(game).battle;
    game.on((event) => {
      if (event.type !== "announce") return;
      // An item's sentence fires on its holder, with the item as its trait.
      for (const card of [fighters[event.source]?.name, event.trait]) this.#fired.add(`${card}: ${event.text}`);
    });
    return game;
  }

  warningsFor({ name, Class }: Entry<AnimalClass>): Warning[] {
    const causes = "The turn may never bring its event about, or it may find nobody to choose.";
    return traitsOf(Class)
      .flatMap(({ trait, options }) => definitionOf(trait).announces?.(options) ?? [])
      .filter((text) => !this.#fired.has(`${name}: ${text}`))
      .map((text) => ({
        kind: "never-fired",
        subject: name,
        message: `"${text}" never fired. ${causes}`,
        command: "war list",
      }));
  }
}
