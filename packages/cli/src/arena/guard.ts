import { WarError, type Arena } from "@war/core";
import { timeLimit } from "@war/lab/node";

/** Runs a task that may reach a plugin's code. */
export type Guard = <Result>(task: () => Result) => Result;

/** A guard that throws if a task is stuck. The task stops wherever it is, without running its `finally` blocks. */
export function guardOf(game: Arena): Guard {
  const limit = timeLimit();
  return (task) => {
    const move = `move ${game.moves + 1} of the Arena`;
    let tries = 0;
    const once = (): ReturnType<typeof task> => {
      // The limit tries again after the process was suspended, but half a move cannot be taken back.
      if (++tries > 1) throw new WarError("plugin-error", `The game was held up in the middle of ${move}.`);
      return task();
    };
    return limit(once, () => move);
  };
}
