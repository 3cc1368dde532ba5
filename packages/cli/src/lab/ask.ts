import type { Lab, LabOptions } from "@war/lab";
import { openLab } from "@war/lab/node";
import { INTERRUPTED, onInterrupt } from "../io/interrupt.ts";
import { note } from "../io/output.ts";
import { loadContents, type PluginFlags } from "../registry.ts";
import { withFlagNames } from "./flag-names.ts";
import type { OutputFlags } from "./present.ts";
import { ProgressBar } from "./progress-bar.ts";

export interface LabFlags extends PluginFlags, OutputFlags, Omit<LabOptions, "signal" | "onProgress"> {
  readonly threads?: number;
  readonly timeout?: number;
}

/** Asks one question on all cores. */
export async function ask<Flags extends LabFlags, Answer>(
  flags: Flags,
  question: (lab: Lab, options: Flags & LabOptions) => Promise<Answer>,
): Promise<Answer | undefined> {
  const { sources, patches } = await loadContents(flags);
  const lab = await openLab({ plugins: sources, patches, threads: flags.threads, timeout: flags.timeout });
  return askHere(flags, (options) => question(lab, options).finally(() => lab.close()));
}

/** Asks one question, with a progress bar. After Ctrl-C there is an answer only if the job had one to give. */
export async function askHere<Flags extends LabFlags, Answer>(
  flags: Flags,
  question: (options: Flags & LabOptions) => Promise<Answer>,
): Promise<Answer | undefined> {
  const [stop, bar] = [new AbortController(), new ProgressBar()];
  const stopListening = await onInterrupt(() => stop.abort());
  try {
    return await question({ ...flags, signal: stop.signal, partial: true, onProgress: bar.update });
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw withFlagNames(error);
  } finally {
    stopListening();
    bar.clear();
    if (stop.signal.aborted) {
      note("Stopped.");
      process.exitCode = INTERRUPTED;
    }
  }
}
