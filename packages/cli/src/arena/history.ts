import { Arena, type Direction, type Registry, type SavedArena } from "@war/core";

/** Makes a game's moves and remembers those of this cycle, since a move that is stuck is broken off half-way. */
export class History {
  readonly #game: Arena;
  readonly #registry: Registry;
  #cycle: { readonly start: SavedArena; readonly moves: Direction[] } | undefined;
  #isMoving = false;

  constructor(game: Arena, registry: Registry) {
    this.#game = game;
    this.#registry = registry;
  }

  move(direction: Direction): void {
    // A copy before every move would make a cycle quadratic in the number of players.
    if (this.#cycle?.start.cycles !== this.#game.cycles) this.#cycle = { start: this.#game.toJSON(), moves: [] };
    this.#isMoving = true;
    try {
      this.#game.move(direction);
      this.#cycle.moves.push(direction);
    } finally {
      // The arena undoes a move that throws. One that is broken off never gets here.
      this.#isMoving = false;
    }
  }

  /** The game after its last whole move. */
  lastWhole(): Arena {
    if (!this.#isMoving || !this.#cycle) return this.#game;
    const game = Arena.fromJSON(this.#cycle.start, this.#registry);
    for (const direction of this.#cycle.moves) game.move(direction);
    return game;
  }
}
