// Plugins share the command's process. This file keeps them from spoiling its output, its exit status or its end.
// A child process would also catch writes to descriptor 1, but it needs most of these guards too, and one more
// to keep it from outliving a killed parent.
import { WarError } from "@war/core";
import { syncBuiltinESMExports } from "node:module";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { messageFor, report } from "./failure.ts";
import { drain, stdout } from "./output.ts";

let isExitIntended = false;

/** Sets the process up for any command. It must run before a plugin is loaded or a thread is started. */
export function guardProcess(): void {
  // The console and every thread write to whatever this property holds. Results go through output.ts.
  Object.defineProperty(process, "stdout", { configurable: true, get: () => process.stderr });
  syncBuiltinESMExports();

  // A command that has printed its one answer runs on to its verdict. One that keeps printing, as a batch or the Arena
  // does, might never end, and is stopped at its next write.
  stdout.once("error", (error: NodeJS.ErrnoException) => {
    // It is no fault that a reader such as `head` has seen enough.
    if (error.code !== "EPIPE") report(new Error(`Cannot write the output: ${error.message}`));
    stdout.on("error", () => exit());
  });
  // The results are still wanted when nobody reads the notes.
  process.stderr.on("error", () => undefined);
  // Node announces a thread's pipe before it has finished laying it.
  process.stderr.on("pipe", (prints: unknown) => {
    if (prints instanceof Readable) queueMicrotask(() => passOnAtOnce(prints));
  });

  const failUncaught = (error: unknown): void =>
    fail(`A plugin left an error unhandled, in a promise or a timer: ${messageFor(error)}`);
  process.on("uncaughtException", failUncaught).on("unhandledRejection", failUncaught);
  process.on("beforeExit", () => fail("A plugin is waiting for a promise that will never settle."));
  process.on("exit", () => {
    if (!isExitIntended)
      report(new WarError("plugin-error", "A plugin called process.exit() before the command had finished."));
  });
}

/** Ends the process once its output is written, even if a plugin has left a timer or a socket open. */
export async function finish(): Promise<never> {
  // A failed write and an unhandled rejection are both reported only after the current task.
  await setImmediate();
  await drain(stdout, process.stderr);
  return exit();
}

/** Ends the process now. Commands call this, since a bare `process.exit` is reported as a plugin's fault. */
export function exit(status = process.exitCode): never {
  isExitIntended = true;
  return process.exit(status);
}

/**
 * A pipe holds a thread's prints back until the reader has caught up. The command would end without those, and the
 * thread would stall if the reader had gone. In stderr's own queue, {@link finish} waits for them.
 */
function passOnAtOnce(prints: Readable): void {
  prints.unpipe(process.stderr);
  prints.on("data", (chunk: Buffer) => process.stderr.write(chunk)).resume();
}

function fail(message: string): never {
  report(new Error(message));
  return exit();
}
