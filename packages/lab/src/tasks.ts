import type { Patch, Registry } from "@war/core";
import { tempoTask } from "./analyses/balance/goals.ts";
import { trialTask } from "./analyses/balance/trial.ts";
import { crossTask } from "./analyses/census.ts";
import { challengeTask } from "./analyses/challenge.ts";
import type { Guard } from "./analyses/odds.ts";
import { rematchTask } from "./analyses/rematch.ts";
import { sampleTask } from "./analyses/sampling.ts";
import { columnsTask } from "./analyses/solve/scan.ts";
import { probeTask } from "./audit.ts";
import type { Dice, Witness } from "./class-player.ts";
import { paceTask } from "./pace.ts";
import { duelsTask } from "./search/duels.ts";
import { Simulator, type Scope } from "./simulator.ts";

/** The pieces that jobs are cut into. Each takes and gives plain data, so it can run in any thread. */
const TASKS = {
  challenge: challengeTask,
  rematch: rematchTask,
  pace: paceTask,
  sample: sampleTask,
  columns: columnsTask,
  cross: crossTask,
  duels: duelsTask,
  tempo: tempoTask,
  trial: trialTask,
  probe: probeTask,
};

export type TaskKind = keyof typeof TASKS;
export type InputOf<Kind extends TaskKind> = Parameters<(typeof TASKS)[Kind]>[1];
export type OutputOf<Kind extends TaskKind> = ReturnType<(typeof TASKS)[Kind]>;

export interface Task {
  readonly kind: TaskKind;
  readonly scope: Scope;
  /** Changes that its battles are played under. */
  readonly patch?: Patch | undefined;
  readonly input: unknown;
}

export interface Done {
  readonly output: { readonly battles: number };
  readonly dice: Dice;
}

/** Where tasks run. */
export interface Runner {
  readonly threads: number;
  /** For battles that are played in the calling thread all the same. */
  readonly guard?: Guard;
  run(task: Task, signal: AbortSignal): Promise<Done>;
}

/** Runs tasks on one registry. It keeps the simulators of the last scope and the last patch, which tasks mostly share. */
export function taskPerformer(registry: Registry): (task: Task, witness?: Witness) => Done {
  let plain: { key: string; simulator: Simulator } | undefined;
  let patched: typeof plain;
  const simulatorFor = ({ scope, patch }: Task): Simulator => {
    const scopeKey = JSON.stringify(scope);
    if (plain?.key !== scopeKey) plain = { key: scopeKey, simulator: new Simulator(registry, scope) };
    if (!patch) return plain.simulator;
    const key = scopeKey + JSON.stringify(patch);
    if (patched?.key !== key) patched = { key, simulator: plain.simulator.under(patch) };
    return patched.simulator;
  };
  return (task, witness) => {
    const simulator = simulatorFor(task);
    const dice: Dice = { usedRandomness: false, unrepeatable: [] };
    Object.assign(simulator.classes, { witness, dice });
    return { output: TASKS[task.kind](simulator, task.input as never), dice };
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
