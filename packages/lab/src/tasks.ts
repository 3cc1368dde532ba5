import type { Registry } from "@war/core";
import { crossTask } from "./analyses/census.ts";
import { challengeTask } from "./analyses/counter.ts";
import { sampleTask } from "./analyses/sampling.ts";
import { columnsTask } from "./analyses/scan.ts";
import { probeTask } from "./audit.ts";
import type { Dice, Witness } from "./class-player.ts";
import { Simulator, type Scope } from "./simulator.ts";

/** The pieces that jobs are cut into. Each takes and gives plain data, so it can run in any thread. */
const TASKS = {
  challenge: challengeTask,
  sample: sampleTask,
  columns: columnsTask,
  cross: crossTask,
  probe: probeTask,
};

export type TaskKind = keyof typeof TASKS;
export type InputOf<Kind extends TaskKind> = Parameters<(typeof TASKS)[Kind]>[1];
export type OutputOf<Kind extends TaskKind> = ReturnType<(typeof TASKS)[Kind]>;

export interface Task {
  readonly kind: TaskKind;
  readonly scope: Scope;
  readonly input: unknown;
}

export interface Done {
  readonly output: { readonly battles: number };
  readonly dice: Dice;
}

/** Where tasks run. */
export interface Runner {
  readonly threads: number;
  run(task: Task, signal: AbortSignal): Promise<Done>;
}

/** Runs tasks on one registry. It keeps the last simulator, since a job's tasks mostly share a scope. */
export function taskPerformer(registry: Registry): (task: Task, witness?: Witness) => Done {
  let last: { key: string; simulator: Simulator } | undefined;
  return ({ kind, scope, input }, witness) => {
    const key = JSON.stringify(scope);
    if (last?.key !== key) last = { key, simulator: new Simulator(registry, scope) };
    const dice: Dice = { usedRandomness: false, unrepeatable: [] };
    Object.assign(last.simulator.classes, { witness, dice });
    return { output: TASKS[kind](last.simulator, input as never), dice };
  };
}

const MAX_BUSY_MS = 40;

/** Runs tasks in the calling thread, and lets its event loop turn now and then, so that a signal can be aborted. */
export function localRunner(registry: Registry): Runner {
  const perform = taskPerformer(registry);
  let rested = -Infinity;
  return {
    threads: 1,
    async run(task, signal) {
      if (performance.now() - rested > MAX_BUSY_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
      signal.throwIfAborted();
      return perform(task);
    },
  };
}
