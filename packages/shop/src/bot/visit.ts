import { printable, WarError } from "@war/core";
import type { Move } from "../moves.ts";
import { messageOf, show } from "../refusals.ts";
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
  const { round } = run;
  const blame = (problem: string, cause?: unknown): WarError =>
    new WarError("plugin-error", printable(`${name} failed in round ${round}: ${problem}`), { cause });
  for (let count = 1; ; count++) {
    let move: Move | undefined;
    try {
      move = bot(run);
    } catch (cause) {
      throw blame(messageOf(cause), cause);
    }
    if (move instanceof Promise) throw blame('a shop cannot wait. Remove "async".');
    if (run.round !== round || run.isOver) throw blame("it called fight. It must give undefined to fight.");
    if (!move) return;
    if (count > MOST_MOVES)
      throw blame(`it was still shopping after 10,000 moves, with ${show(move)}. It must give undefined to fight.`);
    try {
      play(move);
    } catch (cause) {
      const isIllegal = cause instanceof WarError && cause.code === "invalid-move";
      throw isIllegal ? blame(`${show(move)} is not allowed. ${cause.message}`, cause) : cause;
    }
  }
}
