import { forecastFight, type Arena, type Cell, type Direction, type MoveForecast, type Player } from "@war/core";
import { DIRECTIONS, draw } from "./random.ts";

// Forecasting a fight is the bot's main cost, so it weighs only the enemies nearby.
const ENEMIES_WEIGHED = 6;

/** What a move is worth, in steps towards the goal. */
const WORTH = { win: 3000, merge: 2000, danger: -1000, defeat: -3000 };

/**
 * A controller that joins allies, picks fights it would win, and avoids the rest. It keeps no memory.
 *
 * @param seed - Breaks ties between equal moves. The default is the arena's, which is saved with the game.
 * @group Controllers
 *
 * @example
 * ```ts
 * import { Arena } from "@war/core";
 * import { botController, Knight, randomController, Swordsman } from "@war/players";
 *
 * const arena = new Arena();
 * arena.addPlayer(new Knight("Arthur", "Camelot"), 0, 0);
 * arena.addPlayer(new Swordsman("Mordred", "Avalon"), 4, 3);
 *
 * const [bot, drunk] = [botController(), randomController()];
 * while (arena.current) await arena.cycle((player) => (player.army === "Camelot" ? bot : drunk)(player, arena));
 * console.log(arena.winner); // Camelot
 * ```
 */
export function botController(seed?: number): (player: Player, arena: Arena) => Direction {
  return (player, arena) => {
    const plan = new Plan(player, arena);
    const worth = DIRECTIONS.map((direction) => plan.worth(direction, arena.forecast(direction)));
    const best = Math.max(...worth);
    return draw(
      DIRECTIONS.filter((_, index) => worth[index] === best),
      arena,
      seed,
    );
  };
}

interface Sighting {
  readonly player: Player;
  readonly cell: Cell;
}

/** What one player wants this turn. */
class Plan {
  readonly #me: Player;
  readonly #here: Cell;
  readonly #enemies: readonly Sighting[];
  readonly #goal: Cell | undefined;
  readonly #wantsToWait: boolean;
  readonly #isWary: boolean;

  constructor(me: Player, arena: Arena) {
    const cellOf = (player: Player): Cell => arena.positionOf(player) ?? { x: 0, y: 0 };
    const here = cellOf(me);
    this.#me = me;
    this.#here = here;
    this.#enemies = arena.nearestEnemies(me, ENEMIES_WEIGHED).map((player) => ({ player, cell: cellOf(player) }));

    const ally = arena.nearestAlly(me);
    const prey = ally ? undefined : this.#enemies.find(({ player }) => forecastFight(me, player).winner === me);
    this.#goal = ally ? cellOf(ally) : prey?.cell;
    // Both sides must move every turn, so at an even distance the bot can never land the first hit. The only remedy is
    // to spend a turn against an edge.
    this.#wantsToWait = prey !== undefined && distance(here, prey.cell) % 2 === 0;
    // On an open grid a perfect runner is never caught. One with no hope left stumbles now and then, so that games end.
    this.#isWary = this.#goal !== undefined || arena.cycles % 4 !== 3;
  }

  worth(direction: Direction, move: MoveForecast): number {
    if (move.type === "fight") return move.winner === this.#me ? WORTH.win + move.survivors.length : WORTH.defeat;
    if (move.type === "merge") return WORTH.merge;
    const to = move.type === "walk" ? move.to : this.#here;
    const danger =
      this.#isWary && this.#enemies.some((enemy) => distance(to, enemy.cell) === 1 && this.#fears(enemy))
        ? WORTH.danger
        : 0;
    if (this.#wantsToWait) {
      const towardsEdge = direction === (this.#here.x < this.#here.y ? "L" : "D");
      return danger + (move.type === "blocked" ? 2 : towardsEdge ? 1 : 0);
    }
    if (!this.#goal) return danger;
    // A blocked move is no better than a step back, or the bot would stand behind an obstacle for ever.
    return danger + (move.type === "blocked" ? -1 : distance(this.#here, this.#goal) - distance(to, this.#goal));
  }

  #fears({ player }: Sighting): boolean {
    return forecastFight(player, this.#me).winner === player;
  }
}

function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
