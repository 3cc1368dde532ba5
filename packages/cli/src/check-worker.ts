// The plugin runs here, apart from the command, which can end this thread if the plugin never returns.
import { WarError, type WarErrorCode } from "@war/core";
import { CheckFailure, checkPlugin, type CheckReport } from "@war/core/testing";
import { loadPlugins } from "@war/lab/node";
import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { messageFor } from "./io/failure.ts";
import { drain } from "./io/output.ts";
import { loadContents, type PluginFlags } from "./registry.ts";

export interface CheckJob extends PluginFlags {
  readonly source: string;
  readonly battles?: number;
  readonly seed?: number;
}

export type CheckMessage =
  | { readonly type: "trial"; readonly command: string }
  | { readonly type: "report"; readonly report: CheckReport }
  | { readonly type: "refusal"; readonly code: WarErrorCode; readonly message: string };

const post = (message: CheckMessage): void => parentPort?.postMessage(message);
const repeated = (flag: string, values: readonly string[] = []): string[] => values.flatMap((value) => [flag, value]);
const job = workerData as CheckJob;

const verdict = await check().catch((error: unknown): CheckMessage => {
  if (error instanceof CheckFailure) return { type: "report", report: error.report };
  return { type: "refusal", code: error instanceof WarError ? error.code : "plugin-error", message: messageFor(error) };
});
// The command ends this thread as soon as it has the verdict.
await drain(process.stdout, process.stderr);
post(verdict);

async function check(): Promise<CheckMessage> {
  const plugins = await loadPlugins([job.source]);
  const { registry } = await loadContents(job, plugins);
  const flags = [
    ...(job.bonus ? ["--bonus"] : []),
    ...repeated("--plugin", job.plugin),
    ...repeated("--patch", job.patch),
  ];
  const onTrial = (command: string): void => post({ type: "trial", command });
  const { source, battles, seed = 0 } = job;
  const report = checkPlugin(plugins, {
    source,
    ...(battles !== undefined && { battles }),
    seed,
    registry,
    flags,
    onTrial,
  });
  // A rejection that the plugin left unhandled ends this thread here, before it can be called sound.
  await setImmediate();
  return { type: "report", report };
}
