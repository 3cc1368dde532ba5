import type { ArenaEvent, Direction } from "@war/core";

/** How a game is shown, and where a person's moves come from. */
export interface FrontEnd {
  show(event: ArenaEvent): void;
  /** The next move of a person, or `undefined` to stop the game. */
  ask(): Promise<Direction | undefined>;
  /** Gives the screen a moment before a bot moves. Returns false to stop the game. */
  pause(): Promise<boolean>;
  /** Shows how the game stands, and lets go of the terminal. */
  close(): Promise<void>;
}

export function directionOf(letter: string): Direction | undefined {
  return /^[udlr]$/i.test(letter) ? (letter.toUpperCase() as Direction) : undefined;
}
