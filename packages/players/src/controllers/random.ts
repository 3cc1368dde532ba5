import { Random, type Arena, type Direction, type Player } from "@war/core";

export const DIRECTIONS: readonly Direction[] = ["U", "D", "L", "R"];

/** Drawn from the seed and the move count alone, so that a loaded game goes on as it would have. */
export function draw(choices: readonly Direction[], arena: Arena, seed = arena.seed): Direction {
  return new Random(seed, arena.moves).pick(choices) ?? "U";
}

/**
 * A controller that picks any of the four directions.
 *
 * @param seed - The default is the arena's, which is saved with the game.
 * @group Controllers
 */
export function randomController(seed?: number): (player: Player, arena: Arena) => Direction {
  return (_, arena) => draw(DIRECTIONS, arena, seed);
}
