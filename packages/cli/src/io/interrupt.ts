// A listener for SIGINT runs only between tasks, so a plugin that loops would make the command deaf to Ctrl-C.
// Commands use these functions in place of one.
import { once } from "node:events";
import { constants } from "node:os";
import { createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
import { report } from "./failure.ts";
import { exit } from "./process.ts";

/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

/**
 * Calls `listener` at the first Ctrl-C. The process is killed if it is too busy to do so within two seconds, and at a
 * second Ctrl-C.
 *
 * @returns A function that stops listening.
 */
export async function onInterrupt(listener: () => void): Promise<() => void> {
  // One that a plugin has added would compete for the signal.
  process.removeAllListeners("SIGINT");
  // Bun's threads cannot wait for a signal.
  if (process.versions.bun) {
    process.once("SIGINT", listener);
    return () => process.off("SIGINT", listener);
  }
  const heard = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(new URL("interrupt-worker.js", import.meta.url), { workerData: heard, execArgv: [] });
  await once(worker, "message");
  worker.once("message", () => {
    Atomics.store(heard, 0, 1);
    Atomics.notify(heard, 0);
    listener();
  });
  worker.unref();
  return () => void worker.terminate();
}

// SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere.
const TERMINATIONS = ["SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/**
 * Calls `listener` with an exit status at each of the other signals that end a command. One may well come twice, as
 * from `timeout` or a closing terminal. No thread can hear them, so they wait while the main one is busy: listen only
 * while there is work to save.
 *
 * @returns A function that stops listening.
 */
export function onTermination(listener: (status: number) => void): () => void {
  const hear = (signal: NodeJS.Signals): void => listener(128 + constants.signals[signal]);
  for (const signal of TERMINATIONS) process.on(signal, hear);
  return () => {
    for (const signal of TERMINATIONS) process.off(signal, hear);
  };
}

const STUCK_SECONDS = 10;
const context = createContext();
const runTask = new Script("task()");

/**
 * Runs `task`, and exits if Ctrl-C comes meanwhile. Unlike a kill, that lets listeners for `exit` tidy up. The task stops
 * wherever it is, without running its `finally` blocks, so they cannot trust what it was changing.
 *
 * The signals of {@link onTermination} cannot break in, so while they are caught, a task that is stuck also exits.
 */
export function interruptible<T>(task: () => T): T {
  context.task = task;
  const limit = process.listenerCount("SIGTERM") > 0 && { timeout: 1000 * STUCK_SECONDS };
  try {
    return runTask.runInContext(context, { breakOnSigint: true, displayErrors: false, ...limit }) as T;
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") exit(INTERRUPTED);
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    report(new Error(`A move did not end within ${STUCK_SECONDS} s. Look for a loop that never ends in a plugin.`));
    return exit();
  }
}
