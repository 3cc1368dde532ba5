import type { Patch } from "@war/core";
import type { LabOptions } from "../options/options.ts";
import type { Scope, Simulator } from "../engines/simulator.ts";
import type { Changed } from "../teams/team.ts";
import { ProgressMeter } from "./progress.ts";
import type { Done, Runner } from "./runner.ts";

/** Keeps a runner's threads busy with one question's tasks, until they are done or its signal stops them. */
export class Scheduler {
  readonly runner: Runner;
  readonly scope: Scope;
  readonly signal: AbortSignal | undefined;
  readonly progress: ProgressMeter;

  constructor(runner: Runner, scope: Scope, { signal, onProgress }: LabOptions) {
    this.runner = runner;
    this.scope = scope;
    this.signal = signal;
    this.progress = new ProgressMeter(onProgress);
  }

  /**
   * Performs a task for each input, made only as threads come free, and hands over the outputs in whatever order they
   * finish. An input with a `patch` is played under it. If that changes costs, its teams must be legal at the new ones.
   */
  async run<Input extends object, Output extends Done["output"]>(
    perform: (simulator: Simulator, input: NoInfer<Input>) => Output,
    inputs: Iterable<Input>,
    take: (output: Output, input: Input) => void,
  ): Promise<void> {
    const { runner, scope, signal } = this;
    signal?.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort(signal?.reason);
    const queue = inputs[Symbol.iterator]();
    const work = async (): Promise<void> => {
      for (let next = queue.next(); !next.done && !stop.signal.aborted; next = queue.next()) {
        const input: Input & { readonly patch?: Patch; readonly changed?: Changed } = next.value;
        const { patch, changed, ...rest } = input;
        const done = await runner.run({ perform, scope, patch, changed, input: rest }, stop.signal);
        take(done.output as Output, input);
        this.note(done);
      }
    };
    signal?.addEventListener("abort", abort);
    // Two in flight for each thread, so that none waits for the next to be posted. The first failure stops the rest.
    await Promise.all(
      Array.from({ length: 2 * runner.threads }, () => work().catch((error: unknown) => stop.abort(error))),
    );
    signal?.removeEventListener("abort", abort);
    stop.signal.throwIfAborted();
  }

  /**
   * Does work that the signal may cut short, after which the question gives its answer so far. If there is none yet, it
   * rejects with the signal's reason, as all work outside this does.
   */
  async untilStopped(work: () => Promise<void>, hasAnswer = (): boolean => true): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.signal?.aborted || !hasAnswer()) throw error;
    }
  }

  protected note({ output }: Done): void {
    this.progress.add(output.battles);
  }
}

export function* ranges(end: number, step: number, start = 0): Generator<{ from: number; to: number }> {
  for (let from = start; from < end; from += step) yield { from, to: Math.min(end, from + step) };
}
