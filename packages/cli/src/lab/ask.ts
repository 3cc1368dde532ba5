import { WarError } from "@war/core";
import type { Lab, LabOptions, TeamsOptions } from "@war/lab";
import { openLab, type ThreadedLab } from "@war/lab/node";
import { setFlagsFromString } from "node:v8";
import { onInterrupt } from "../io/interrupt.ts";
import { note, print } from "../io/output.ts";
import { readTeams } from "../lineups/teams-file.ts";
import { loadContents, type Contents, type PluginFlags } from "../registry.ts";
import { withFlagNames } from "./flag-names.ts";
import type { OutputFlags } from "./present.ts";
import { ProgressBar } from "./progress-bar.ts";
import { gameNote } from "./report.ts";

// V8 now and then decides that a battle's objects live long, and makes them in the old space from then on. That was measured
// to double the time of every later battle. It also lets a heap grow fourfold before it collects. The flags are the whole
// process's, so the lab leaves them to us. Bun has no V8.
if (!process.versions.bun) setFlagsFromString("--no-allocation-site-pretenuring --heap-growing-percent=50");

export interface LabFlags extends PluginFlags, OutputFlags, Omit<LabOptions, "signal" | "onProgress"> {
  readonly threads?: number;
  readonly timeout?: number;
  readonly teams?: string;
  readonly columns?: readonly string[];
}

/** The flags as the lab's options. */
type Options<Flags> = Omit<Flags, Exclude<keyof LabFlags, keyof LabOptions>> & LabOptions & TeamsOptions;

/**
 * Asks one question on all cores, with a progress bar. After Ctrl-C or another signal there is an answer only if the job had one to give.
 *
 * @param edited - A later version of the game, whose lab is the question's last argument. Without one, that is the same lab.
 */
export async function ask<Flags extends LabFlags, Answer>(
  flags: Flags,
  question: (lab: Lab, options: Options<Flags>, later: Lab) => Promise<Answer>,
  loaded?: Contents,
  edited?: Contents,
): Promise<Answer | undefined> {
  const { bonus, plugin, patch, json, csv, html, threads, timeout, teams: path, columns, ...options } = flags;
  if (columns && path === undefined)
    throw new WarError("invalid-argument", "--columns is for the table of --teams. Give that too, or leave it out.");
  const open = ({ sources, patches }: Contents): Promise<ThreadedLab> =>
    openLab({ plugins: sources, patches, threads, timeout });
  const contents = loaded ?? (await loadContents(flags));
  const game = gameNote(edited ?? contents);
  if (game) {
    if (json || csv) note(game);
    else void print(`${game}\n\n`);
  }
  const lab = await open(contents);
  const later =
    edited && (await open(edited).catch((error: unknown) => lab.close().then(() => Promise.reject(error as Error))));
  const [stop, bar] = [new AbortController(), new ProgressBar()];
  let status: number | undefined;
  const stopWith = (signalled: number): void => {
    status ??= signalled;
    stop.abort();
  };
  let restoreSignals: (() => void) | undefined;
  const onProgress: typeof bar.update = (progress) => {
    // Until battles have been played there is nothing to lose, and a plugin may be stuck on this thread.
    restoreSignals ??= onInterrupt(stopWith);
    bar.update(progress);
  };
  try {
    const versions = later ? ([later.registry, lab.registry] as const) : ([lab.registry] as const);
    const listed = path !== undefined && { teams: readTeams(path, versions, columns, stop.signal) };
    return await question(lab, { ...options, ...listed, signal: stop.signal, onProgress }, later ?? lab);
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw withFlagNames(error);
  } finally {
    await Promise.all([lab.close(), later?.close()]);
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
