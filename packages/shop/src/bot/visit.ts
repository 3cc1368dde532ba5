import { printable, WarError } from "@war/core";
import type { Move } from "../moves.ts";
import type { Bot, Run } from "../run.ts";

/** In one round. Ours makes at most a few thousand, with twenty offers and free rolls. */
const MOST_MOVES = 10_000;

/**
 * Has a bot shop until it is ready to fight.
 *
 * @param name - What errors call it.
 * @param play - Makes each move.
 */
export function visit(run: Run, bot: Bot, name: string, play: (move: Move) => void): void {
  for (let count = 1; ; count++) {
    let move: Move | undefined;
    const blame = (problem: string, cause?: unknown): WarError =>
      new WarError("plugin-error", printable(`${name} failed in round ${run.round}: ${problem}`), { cause });
    try {
      move = bot(run);
    } catch (cause) {
      throw blame(cause instanceof Error ? cause.message : String(cause), cause);
    }
    if (!move) return;
    if (count > MOST_MOVES)
      throw blame(
        `it was still shopping after 10,000 moves, with ${JSON.stringify(move)}. It must give undefined to fight.`,
      );
    try {
      play(move);
    } catch (cause) {
      const isIllegal = cause instanceof WarError && cause.code === "invalid-move";
      throw isIllegal ? blame(`${JSON.stringify(move)} is not allowed. ${cause.message}`, cause) : cause;
    }
  }
}
