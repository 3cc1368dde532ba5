import { refuseOtherCopy } from "../brand.ts";
import { checkOptions, whole } from "../checks.ts";
import { Emitter } from "../emitter.ts";
import { WarError, within } from "../errors.ts";
import type { Registry } from "../registry.ts";
import { show } from "../text.ts";
import { named, type ArenaEvent } from "./events.ts";
import { forecastFight, type FightForecast } from "./fight.ts";
import { canMerge } from "./merge.ts";
import { dumpLine } from "./messages.ts";
import { neighbour, type Cell, type Direction, type Seat } from "./grid.ts";
import { Player } from "./player.ts";
import { FORMAT, readEntry, readHeader, savePlayer, VERSION, type SavedArena } from "./saved.ts";
import { World } from "./world.ts";

const DEFAULT_CAPACITY = 100;

/** What an {@link Arena} is made with. */
export interface ArenaOptions {
  /** The most players that it holds, counting each member of a Fellowship. The default is 100. */
  readonly capacity?: number;
  /** Kept with the game for controllers that draw random numbers. The default is 0. */
  readonly seed?: number;
}

/** Chooses a player's move. */
export type Controller = (player: Player, arena: Arena) => Direction | PromiseLike<Direction>;

/** What a move would do. A `blocked` one, into an edge or into too many allies, only spends the turn. */
export type MoveForecast =
  | { readonly type: "blocked" }
  | { readonly type: "walk"; readonly to: Cell }
  | { readonly type: "merge"; readonly to: Cell; readonly ally: Player }
  | ({ readonly type: "fight"; readonly to: Cell; readonly enemy: Player } & FightForecast);

/**
 * A grid on which players walk, fight enemies and merge with allies.
 *
 * A move is all or nothing, and listeners hear of it only once it is complete. So whatever a controller, a listener or
 * a custom type throws, the arena can be saved and can go on.
 *
 * @example
 * ```ts
 * import { Arena, formatArenaEvent } from "@war/core";
 * import { Knight, Wizard } from "@war/players";
 *
 * const arena = new Arena();
 * arena.addPlayer(new Knight("Arthur", "Camelot"), 0, 0);
 * arena.addPlayer(new Wizard("Morgana", "Avalon"), 3, 0);
 * arena.on((event) => console.log(formatArenaEvent(event)));
 *
 * await arena.cycle(() => "R");
 * arena.move("U");
 * ```
 */
export class Arena {
  /** The seed for controllers. With {@link moves}, it gives them randomness that survives a save. */
  readonly seed: number;
  readonly #world: World;
  readonly #emitter = new Emitter<ArenaEvent>();
  #announced: number | undefined;
  #isBusy = false;
  #isCycling = false;

  /**
   * Makes an empty arena.
   *
   * @throws {@link WarError} `invalid-argument` for an option that is unknown or out of range.
   */
  constructor(options: ArenaOptions = {}) {
    checkOptions("An arena", options, ["capacity", "seed"]);
    this.seed = whole("invalid-argument", "seed", options.seed ?? 0);
    this.#world = new World(whole("invalid-argument", "capacity", options.capacity ?? DEFAULT_CAPACITY, 1));
  }

  /**
   * Reads a scenario or a saved game from parsed JSON. An error names the place of the fault, such as `players[2]`.
   *
   * @throws {@link WarError} `invalid-file` if it is malformed; `unknown-player` for a type that is not registered;
   * `invalid-player` or `invalid-placement` for a player that cannot be made or placed; and `unsupported-version` for a
   * later release's format.
   */
  static fromJSON(json: unknown, registry: Registry): Arena {
    const { capacity, seed, players, ...progress } = readHeader(json, DEFAULT_CAPACITY);
    const arena = new Arena({ capacity, seed });
    players.forEach((entry, index) => {
      within(`players[${index}]`, () => {
        const { player, x, y } = readEntry(entry, registry);
        arena.addPlayer(player, x, y);
      });
    });
    arena.#world.resume(progress);
    return arena;
  }

  /** The most players that it holds, counting each member of a Fellowship. */
  get capacity(): number {
    return this.#world.capacity;
  }

  /** Everyone, in turn order. */
  get players(): readonly Player[] {
    return this.#world.grid.players;
  }

  /** Whose turn it is. `undefined` in an empty or a won arena. */
  get current(): Player | undefined {
    return this.#world.current?.player;
  }

  /** The army that won, or `null` while none has. */
  get winner(): string | null {
    return this.#world.winner;
  }

  /** How many cycles are complete. */
  get cycles(): number {
    return this.#world.cycles;
  }

  /** How many moves have been made. */
  get moves(): number {
    return this.#world.moves;
  }

  /** Who stands on a cell. */
  at(x: number, y: number): Player | undefined {
    return this.#world.grid.at({ x, y })?.player;
  }

  /** Where a player stands, alone or as a member. `undefined` if it is not in the arena. */
  positionOf(player: Player): Cell | undefined {
    const seat = this.#world.grid.of(player);
    return seat && { ...seat.cell };
  }

  /**
   * Up to `count` of a player's enemies: the fewest steps away first, and in turn order where that ties.
   *
   * @throws {@link WarError} `invalid-argument` unless `count` is a whole number, 1 or more.
   */
  nearestEnemies(player: Player, count: number): Player[] {
    whole("invalid-argument", "count", count, 1);
    const { grid } = this.#world;
    const seat = grid.of(player);
    return seat ? grid.surroundings.enemies(seat, count).map((enemy) => enemy.player) : [];
  }

  /** The nearest ally that a player has room to merge with, the first in turn order where that ties. */
  nearestAlly(player: Player): Player | undefined {
    const { grid } = this.#world;
    const seat = grid.of(player);
    return seat && grid.surroundings.ally(seat)?.player;
  }

  /**
   * Puts a player on a free cell, last in the turn order.
   *
   * @throws {@link WarError} `invalid-placement` if the cell is taken or off the grid, the arena is full, or the player
   * is dead or here already; `invalid-player` if it is not a `Player`; and `game-over` if the arena has been won.
   */
  addPlayer(player: Player, x = 0, y = 0): void {
    refuseOtherCopy((player as Player | undefined)?.constructor, "This player");
    if (!(player instanceof Player))
      throw new WarError("invalid-player", `addPlayer takes a Player, not ${show(player)}.`);
    this.#world.add(player, { x: whole("invalid-placement", "x", x), y: whole("invalid-placement", "y", y) });
  }

  /**
   * Calls `listener` with each event. If it throws, the other events are still delivered, and then the move throws the
   * same error.
   *
   * @returns A function that unsubscribes.
   * @throws {@link WarError} `invalid-argument` if `listener` is not a function.
   */
  on(listener: (event: ArenaEvent) => void): () => void {
    return this.#emitter.on(listener);
  }

  /**
   * What a move by {@link current} would do. It changes nothing.
   *
   * @throws {@link WarError} `invalid-move` for an unknown direction or an empty arena, `game-over` if the arena has
   * been won, and `plugin-error` if a custom type throws.
   */
  forecast(direction: Direction): MoveForecast {
    const { player, cell } = this.#mover();
    const to = neighbour(cell, direction);
    if (!to) return { type: "blocked" };
    const other = this.at(to.x, to.y);
    if (!other) return { type: "walk", to };
    if (other.army !== player.army) return { type: "fight", to, enemy: other, ...forecastFight(player, other) };
    return canMerge(player, other) ? { type: "merge", to, ally: other } : { type: "blocked" };
  }

  /**
   * Moves {@link current}. After the last move of a cycle, everyone rests and the arena may be won.
   *
   * @throws {@link WarError} `invalid-move` for an unknown direction, an empty arena or a call from a listener;
   * `game-over` if the arena has been won; and `plugin-error` if a custom type throws.
   */
  move(direction: Direction): void {
    const seat = this.#mover();
    const to = neighbour(seat.cell, direction);
    this.#deliver((events) => {
      if (this.#announced !== this.moves) events.push(turnOf(seat));
      this.#announced = this.moves;
      this.#world.move(seat, to, events);
    });
  }

  /**
   * Asks `controller` for each move that is left in this cycle, and makes it. In a cycle, every player moves once.
   *
   * @throws {@link WarError} `invalid-move` if a cycle is being played already or the controller calls {@link move}
   * itself, and whatever `move` throws.
   */
  async cycle(controller: Controller): Promise<void> {
    if (this.#isCycling)
      throw new WarError("invalid-move", "A cycle is being played. Await it before starting another.");
    this.#isCycling = true;
    try {
      for (const cycle = this.cycles; this.cycles === cycle;) {
        const [seat, moves] = [this.#mover(), this.moves];
        if (this.#announced !== moves) {
          this.#announced = moves;
          this.#deliver((events) => events.push(turnOf(seat)));
        }
        const direction = await controller(seat.player, this);
        if (this.moves !== moves)
          throw new WarError("invalid-move", "move() was called while a controller was choosing.");
        this.move(direction);
      }
    } finally {
      this.#isCycling = false;
    }
  }

  /** A line for each player, in turn order, with its attack and defense. Lines are joined by newlines. */
  dump(): string {
    return [...this.#world.grid.seats].map(({ player, cell }) => dumpLine(player, cell)).join("\n");
  }

  /**
   * The whole game as plain JSON, which {@link Arena.fromJSON} resumes exactly.
   *
   * @throws {@link WarError} `invalid-player` if a player's class has no `kind` of its own.
   */
  toJSON(): SavedArena {
    const { capacity, cycles, moves, contested, winner, current, grid } = this.#world;
    const seats = [...grid.seats];
    const players = seats.map(({ player, cell }) => ({ ...savePlayer(player), ...cell }));
    const next = current ? seats.indexOf(current) : 0;
    return {
      format: FORMAT,
      version: VERSION,
      capacity,
      seed: this.seed,
      cycles,
      moves,
      next,
      contested,
      winner,
      players,
    };
  }

  #mover(): Seat {
    const { current, winner } = this.#world;
    if (current) return current;
    if (winner !== null) throw new WarError("game-over", `Nobody can move: ${show(winner)} has won this arena.`);
    throw new WarError("invalid-move", "Nobody can move: the arena is empty. Add a player first.");
  }

  /** Runs a change, and then tells the listeners what it did. */
  #deliver(change: (events: ArenaEvent[]) => void): void {
    if (this.#isBusy)
      throw new WarError("invalid-move", "A listener cannot move. Call move() after the current one returns.");
    const events: ArenaEvent[] = [];
    this.#isBusy = true;
    try {
      change(events);
    } finally {
      for (const event of events) this.#emitter.emit(event);
      this.#isBusy = false;
      this.#emitter.rethrow();
    }
  }
}

function turnOf({ player, cell }: Seat): ArenaEvent {
  return { type: "turn", ...named(player), ...cell };
}
