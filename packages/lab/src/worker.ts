// The entry point of a lab's threads.
import { WarError, type WarErrorCode } from "@war/core";
import { setImmediate, setTimeout } from "node:timers/promises";
import { numbersOf } from "./game/fingerprint.ts";
import { taskPerformer, type Done, type Task } from "./job/runner.ts";
import { loadContents, type Contents } from "./node/contents.ts";
import { witnessFor } from "./node/pulse.ts";
import { TASKS } from "./node/tasks.ts";

/** With no task, it only has the thread load its plugins. */
export interface Order {
  readonly contents: Contents;
  readonly work?: { readonly kind: number; readonly task: Omit<Task, "perform">; readonly pulse: Int32Array };
}

/** An error would lose its class and its code on the way back, so it travels as data. */
export type Reply = Done | { readonly code: WarErrorCode; readonly message: string; readonly cause: unknown };

let loading: Promise<{ numbers: string; perform: ReturnType<typeof taskPerformer> }> | undefined;

export default async function serve({ contents, work }: Order): Promise<Reply | undefined> {
  try {
    loading ??= loadContents(contents).then((registry) => ({
      numbers: numbersOf(registry),
      perform: taskPerformer(registry),
    }));
    const { numbers, perform } = await loading;
    if (work && numbers !== contents.numbers)
      throw new WarError(
        "plugin-error",
        "A plugin's animals are not the same as when it was first loaded. Start the program again.",
      );
    const done =
      work && perform({ ...work.task, perform: TASKS[work.kind] as Task["perform"] }, witnessFor(work.pulse));
    // A rejection that a plugin left unhandled ends this thread here, while there is still a task to fail.
    await setImmediate();
    return done;
  } catch (error) {
    if (!(error instanceof WarError)) throw postable(error);
    return {
      code: error.code,
      message: error.message,
      cause: error.cause instanceof Error ? postable(error.cause) : undefined,
    };
  } finally {
    await deliverPrints();
  }
}

/** This reply may be the thread's last, and ending a thread drops the prints that the main one has not yet taken. */
async function deliverPrints(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength === 0) continue;
    // A host whose own output is broken never takes them.
    await Promise.race([new Promise((resolve) => stream.write("", resolve)), setTimeout(1000)]);
  }
}

/** An error that holds a function cannot be posted, so only its message and its stack go. */
function postable(error: unknown): unknown {
  try {
    return structuredClone(error);
  } catch {
    const { message, stack } = error as Error;
    return Object.assign(new Error(message), { stack });
  }
}
