import { WarError } from "@war/core";
import { createContext, Script, type Context } from "node:vm";
import { STRETCH_MS, type Guard } from "../job/runner.ts";
import { checkBetween } from "../options/checks.ts";

/** How many seconds one battle may take, as `timeout` gives them. */
export function timeoutOf(seconds = 5): number {
  return checkBetween("timeout", seconds, 0, 86_400);
}

export function stuckAfter(seconds: number): string {
  return `A battle did not end within ${seconds} s. Look for a loop in the plugin.`;
}

/**
 * A `guard` for {@link Lab.odds} or `checkPlugin`. It breaks off a battle in the calling thread that takes more than
 * `seconds`, 5 by default, and throws `plugin-error`. A lab from {@link openLab} has one already.
 *
 * @throws {@link WarError} `invalid-argument` unless `seconds` is above 0 and at most a day.
 */
export function timeLimit(seconds?: number): Guard {
  const limit = timeoutOf(seconds);
  const timeout = Math.ceil(1000 * limit) + STRETCH_MS;
  const script = new Script("play()");
  let context: Context | undefined;
  return (play, battle) => {
    for (let isRetry = false; ; isRetry = true) {
      const start = process.cpuUsage();
      try {
        context = Object.assign(context ?? createContext(), { play });
        return script.runInContext(context, { timeout, displayErrors: false }) as ReturnType<typeof play>;
      } catch (error) {
        if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
        // The clock runs on while a process is suspended, so a stretch that hardly had the processor gets another try.
        const wasIdle = process.cpuUsage(start).user / 1000 < timeout / 10;
        if (isRetry || !wasIdle)
          throw new WarError("plugin-error", stuckAfter(limit), { detail: `The battle: ${battle()}` });
      }
    }
  };
}
