import { constants } from "node:os";

// SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere.
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/**
 * Calls `listener` with an exit status at Ctrl-C, and at each other signal that ends a command. One may well come twice,
 * as from `timeout` or a closing terminal.
 *
 * A signal that is listened for waits while this thread is busy. So listen only while there is work to save, and run
 * a plugin's code under `timeLimit` meanwhile.
 *
 * @returns A function that stops listening.
 */
export function onInterrupt(listener: (status: number) => void): () => void {
  const hear = (signal: NodeJS.Signals): void => listener(128 + constants.signals[signal]);
  for (const signal of SIGNALS) process.on(signal, hear);
  return () => {
    for (const signal of SIGNALS) process.off(signal, hear);
  };
}
