import { printable, WarError } from "@war/core";
import type { CheckReport, Problem, Warning } from "@war/core/testing";
import { Worker } from "node:worker_threads";
import type { CheckJob, CheckMessage } from "../check-worker.ts";
import { messageFor } from "../io/failure.ts";
import { colors, print, printJson } from "../io/output.ts";

interface Report extends Omit<CheckReport, "problems"> {
  readonly problems: readonly (Omit<Problem, "kind"> & { readonly kind: Problem["kind"] | "stuck" })[];
}

// Compiling a plugin takes far longer than any one battle.
const EXTRA_SECONDS_TO_LOAD = 10;

export async function check(
  source: string,
  flags: Omit<CheckJob, "source"> & { json?: boolean; timeout: number },
): Promise<void> {
  const report = await runWatched({ ...flags, source }, flags.timeout);
  if (report.problems.length > 0) process.exitCode = 1;
  const { subjects, games, problems, warnings } = report;
  if (flags.json) return printJson(report);
  const passed = `${colors.green("✓")} ${subjects.join(", ")}: no problems in ${games} games.\n`;
  const paragraphs = [
    ...warnings.map((warning) => describe(warning, "Warning:", colors.yellow)),
    ...(problems.length > 0 ? problems.map((problem) => describe(problem, "✗", colors.red)) : [passed]),
  ];
  await print(paragraphs.join("\n"));
}

function describe(
  { subject, kind, message, command }: Report["problems"][number] | Warning,
  sign: string,
  color: (text: string) => string,
): string {
  return `${color(printable(`${sign} ${subject} (${kind})`))}: ${printable(message)}\n  To reproduce: ${printable(command)}\n`;
}

function runWatched(job: CheckJob, timeout: number): Promise<Report> {
  const worker = new Worker(new URL("check-worker.js", import.meta.url), { workerData: job });
  let command = `war list --plugin ${job.source}`;
  let watchdog: NodeJS.Timeout | undefined;

  return new Promise<Report>((resolve, reject) => {
    const fail = (kind: "stuck" | "crash", message: string): void =>
      resolve({ subjects: [], games: 0, problems: [{ kind, subject: job.source, message, command }], warnings: [] });
    const watch = (seconds: number): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(
        () => fail("stuck", `It did not return within ${seconds} s. Look for a loop that never ends.`),
        1000 * seconds,
      );
    };
    watch(timeout + EXTRA_SECONDS_TO_LOAD);
    worker.on("error", (error) => fail("crash", messageFor(error)));
    worker.on("exit", () => fail("crash", "It ended the program."));
    worker.on("message", (message: CheckMessage) => {
      if (message.type === "report") resolve(message.report);
      else if (message.type === "refusal") reject(new WarError(message.code, message.message));
      else {
        command = message.command;
        watch(timeout);
      }
    });
  }).finally(() => {
    clearTimeout(watchdog);
    worker.removeAllListeners("message");
    void worker.terminate();
  });
}
