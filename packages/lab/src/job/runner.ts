import type { Patch, Registry } from "@war/core";
import type { Dice, Witness } from "../engines/engine.ts";
import { Simulator, type Scope } from "../engines/simulator.ts";
import type { Changed } from "../teams/team.ts";

/** One piece of a job. */
export interface Task {
  /** It takes and gives plain data, so it can run in any thread. */
  readonly perform: (simulator: Simulator, input: never) => Done["output"];
  readonly scope: Scope;
  /** Changes that its battles are played under. */
  readonly patch?: Patch | undefined;
  readonly changed?: Changed | undefined;
  readonly input: unknown;
}

export interface Done {
  readonly output: { readonly battles: number };
  readonly dice: Dice;
}

/**
 * Runs `play`, which takes about 40 ms or one battle, and gives its result. It may break `play` off and throw, or call it
 * again. `battle` describes the one that was begun last.
 */
export type Guard = <Result>(play: () => Result, battle: () => string) => Result;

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
    simulator.task = { witness, dice, changed: task.changed };
    return { output: task.perform(simulator, task.input as never), dice };
  };
}

/** How long the calling thread plays at a stretch. */
export const STRETCH_MS = 40;

/** Runs tasks in the calling thread, and lets its event loop turn now and then, so that a signal can be aborted. */
export function localRunner(registry: Registry): Runner {
  const perform = taskPerformer(registry);
  let rested = -Infinity;
  let resting: Promise<void> | undefined;
  const rest = async (): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve));
    [rested, resting] = [performance.now(), undefined];
  };
  return {
    threads: 1,
    async run(task, signal) {
      // Tasks share one rest, so that they run in the order they came.
      if (performance.now() - rested > STRETCH_MS) await (resting ??= rest());
      signal.throwIfAborted();
      return perform(task);
    },
  };
}
