import { WarError, type Patch } from "@war/core";
import type { Piscina } from "piscina";
import { setMaxListeners } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { numbersOf } from "../game/fingerprint.ts";
import { checkType, checkTypes, checkWhole, listOf, NUMBER, RECORD, TEXT } from "../options/checks.ts";
import { Lab } from "../api/lab.ts";
import { runners } from "../api/start.ts";
import type { AnimalRecipe } from "../game/recipe.ts";
import type { Runner } from "../job/runner.ts";
import type { Order, Reply } from "../worker.ts";
import { loadContents, type Contents } from "./contents.ts";
import { battleIn, newPulse, watch } from "./pulse.ts";
import { TASKS } from "./tasks.ts";
import { stuckAfter, timeLimit, timeoutOf } from "./time-limit.ts";

/** What {@link openLab} takes. */
export interface ThreadOptions {
  /** All the plugins, `"@war/animals"` included, as {@link loadPlugins} takes them. Each thread loads its own. */
  readonly plugins: readonly (string | URL)[];
  /** More animals, as data. */
  readonly animals?: readonly AnimalRecipe[] | undefined;
  /** Changes to whole species, as `registry.patch` takes them. They apply in order, after `plugins` and `animals`. */
  readonly patches?: readonly Patch[] | undefined;
  /** How many threads. The default is one for each core. No answer depends on it. */
  readonly threads?: number | undefined;
  /** How many seconds one battle may take before the job ends with its line-up. The default is 5. */
  readonly timeout?: number | undefined;
}

/** A lab that plays in worker threads. Its registry is for reading: the threads do not see changes to it. */
export interface ThreadedLab extends Lab {
  /** Ends the threads, and with them any job. The lab then refuses jobs. Idle threads do not keep the process alive. */
  close(): Promise<void>;
}

/**
 * Opens a lab that plays on every core.
 *
 * @throws {@link WarError} `invalid-argument` for an option that is wrong or misspelt, and whatever
 * {@link loadPlugins}, `buildAnimal`, `Registry.use` and `Registry.patch` throw.
 *
 * @example
 * ```ts
 * import { openLab } from "@war/lab/node";
 *
 * const lab = await openLab({ plugins: ["@war/animals"] });
 * const { movingFirst } = await lab.counter(["Dragon", "Dragon", "Dragon", "Dragon", "Dragon"]);
 * console.log(movingFirst.wins); // 66
 * await lab.close();
 * ```
 */
export async function openLab(options: ThreadOptions): Promise<ThreadedLab> {
  const [plugins, records] = [listOf(v.union([TEXT, v.instance(URL)], "a string or a URL")), listOf(RECORD)];
  checkTypes("openLab", options, { plugins, animals: records, patches: records, threads: NUMBER, timeout: NUMBER });
  checkType("plugins", options.plugins, plugins);
  const threads = checkWhole("threads", options.threads ?? availableParallelism(), 1, 1024);
  const timeout = timeoutOf(options.timeout);
  const { animals = [], patches = [] } = options;
  const contents = { folder: process.cwd(), plugins: options.plugins.map(String), animals, patches };
  const { Piscina } = await import("piscina");
  const filename = join(dirname(createRequire(import.meta.url).resolve("@war/lab")), "worker.cjs");
  const pool = new Piscina<Order, Reply | undefined>({
    filename,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
    // Otherwise a task that finds no free thread goes to the back of the queue, and can do so for ever.
    stricterFIFO: true,
    // Bun cannot end a thread that waits on an atomic.
    atomics: "disabled",
    // A loader that the host runs under, such as tsx, would give a thread a second copy of the packages.
    execArgv: [],
    // V8 lets more garbage pile up in a heap whose limit is higher, and each patch that a balancing tries leaves some.
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  // A thread's failure reaches the job through its task, and a plugin that cannot load fails here as well.
  pool.on("error", () => undefined);
  for (let thread = 0; thread < threads; thread++) pool.run({ contents }).catch(() => undefined);

  const closed = new AbortController();
  const close = (): Promise<void> => {
    closed.abort(new WarError("invalid-argument", "This lab is closed. Open another with openLab()."));
    return pool.destroy();
  };
  try {
    const lab = Object.assign(new Lab(await loadContents(contents)), { close });
    runners.set(
      lab,
      threadRunner(pool, { ...contents, numbers: numbersOf(lab.registry) }, threads, timeout, closed.signal),
    );
    return lab;
  } catch (error) {
    await pool.destroy();
    throw error;
  }
}

function threadRunner(
  pool: Piscina<Order, Reply | undefined>,
  contents: Contents,
  threads: number,
  timeout: number,
  closed: AbortSignal,
): Runner {
  return {
    threads,
    guard: timeLimit(timeout),
    async run({ perform, ...task }, signal) {
      closed.throwIfAborted();
      const pulse = newPulse(task.scope.teamSize);
      const blame = (problem: string, cause?: unknown): WarError =>
        new WarError("plugin-error", `${problem}\nThe battle: ${battleIn(pulse, task) ?? "none"}`, {
          cause,
        });
      // Aborting a running task ends its thread, which is the only way out of a plugin's loop.
      const stop = new AbortController();
      const abort = (): void => stop.abort(signal.reason);
      const unwatch = watch(pulse, timeout, () => stop.abort(blame(stuckAfter(timeout))));
      setMaxListeners(0, signal);
      signal.addEventListener("abort", abort);
      let reply: Reply | undefined;
      try {
        reply = await pool.run(
          { contents, work: { kind: TASKS.indexOf(perform), task, pulse } },
          { signal: stop.signal },
        );
      } catch (error) {
        stop.signal.throwIfAborted();
        closed.throwIfAborted();
        throw battleIn(pulse, task) ? blame(`A thread ended: ${String(error)}`, error) : error;
      } finally {
        unwatch();
        signal.removeEventListener("abort", abort);
      }
      if (reply && "output" in reply) return reply;
      throw new WarError(reply?.code ?? "plugin-error", reply?.message ?? "A thread gave no answer.", {
        cause: reply?.cause,
      });
    },
  };
}
