// A listener for SIGINT runs only between tasks, so a plugin that loops would make the command deaf to Ctrl-C.
// Commands use these functions in place of one.
import { once } from "node:events";
import { constants } from "node:os";
import { createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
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

/** Makes the other signals that end a command go through `exit`, so that listeners for it can tidy up. */
export function exitWhenTerminated(): void {
  // SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere.
  for (const signal of ["SIGTERM", "SIGHUP", "SIGBREAK"] as const)
    process.on(signal, () => exit(128 + constants.signals[signal]));
}

const context = createContext();
const runTask = new Script("task()");

/**
 * Runs `task`, and exits if Ctrl-C comes meanwhile. Unlike a kill, that lets listeners for `exit` tidy up. The task stops
 * wherever it is, without running its `finally` blocks, so they cannot trust what it was changing.
 */
export function interruptible<T>(task: () => T): T {
  context.task = task;
  try {
    return runTask.runInContext(context, { breakOnSigint: true, displayErrors: false }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") exit(INTERRUPTED);
    throw error;
  }
}
