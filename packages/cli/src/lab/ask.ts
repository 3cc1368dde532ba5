import type { Lab, LabOptions } from "@war/lab";
import { openLab } from "@war/lab/node";
import { INTERRUPTED, onInterrupt, onTermination } from "../io/interrupt.ts";
import { note } from "../io/output.ts";
import { loadContents, type Contents, type PluginFlags } from "../registry.ts";
import { withFlagNames } from "./flag-names.ts";
import type { OutputFlags } from "./present.ts";
import { ProgressBar } from "./progress-bar.ts";

export interface LabFlags extends PluginFlags, OutputFlags, Omit<LabOptions, "signal" | "onProgress"> {
  readonly threads?: number;
  readonly timeout?: number;
}

/** Asks one question on all cores, with a progress bar. After Ctrl-C or another signal there is an answer only if the job had one to give. */
export async function ask<Flags extends LabFlags, Answer>(
  flags: Flags,
  question: (lab: Lab, options: Omit<Flags, Exclude<keyof LabFlags, keyof LabOptions>> & LabOptions) => Promise<Answer>,
  loaded?: Contents,
): Promise<Answer | undefined> {
  const { bonus, plugin, patch, json, csv, html, threads, timeout, ...options } = flags;
  const { sources, patches } = loaded ?? (await loadContents(flags));
  const lab = await openLab({ plugins: sources, patches, threads, timeout });
  const [stop, bar] = [new AbortController(), new ProgressBar()];
  let status: number | undefined;
  const stopWith = (signalled: number): void => {
    status ??= signalled;
    stop.abort();
  };
  const stopListening = await onInterrupt(() => stopWith(INTERRUPTED));
  let restoreSignals: (() => void) | undefined;
  const onProgress: typeof bar.update = (progress) => {
    // Until battles have been played there is nothing to lose, and a plugin may be stuck on this thread.
    restoreSignals ??= onTermination(stopWith);
    bar.update(progress);
  };
  try {
    return await question(lab, { ...options, signal: stop.signal, onProgress }).finally(() => lab.close());
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw withFlagNames(error);
  } finally {
    stopListening();
    bar.clear();
    if (stop.signal.aborted) {
      note("Stopped.");
      process.exitCode = status;
    } else {
      // After a signal they stay caught, so that a repeat cannot cut the answer short.
      restoreSignals?.();
    }
  }
}
