import { printable } from "@war/core";
import { CheckFailure, checkPlugin, type CheckReport, type Problem, type Warning } from "@war/core/testing";
import { isSheet, loadPlugins, timeLimit } from "@war/lab/node";
import { setImmediate } from "node:timers/promises";
import { colors, print, printJson } from "../io/output.ts";
import { loadContents, type PluginFlags } from "../registry.ts";
import { problemsInRuns, SHOP } from "../shop/try-runs.ts";

interface CheckFlags extends PluginFlags {
  readonly battles?: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly timeout: number;
}

export async function check(source: string, flags: CheckFlags): Promise<void> {
  const report = await reportOn(source, flags);
  // A rejection that the plugin left unhandled ends the command here, before it can be called sound.
  await setImmediate();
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
  { subject, kind, message, command }: Problem | Warning,
  sign: string,
  color: (text: string) => string,
): string {
  return `${color(printable(`${sign} ${subject} (${kind})`))}: ${printable(message)}\n  To reproduce: ${printable(command)}\n`;
}

async function reportOn(source: string, given: CheckFlags): Promise<CheckReport> {
  const { bonus, plugin = [], patch = [], battles, seed = 0, timeout } = given;
  // A sheet may use the phrases of the other plugins.
  const others = isSheet(source) ? await loadPlugins(plugin) : [];
  const plugins = await loadPlugins([source], others);
  const { registry, sources, patches, shop } = await loadContents(given, plugins);
  const flags = [
    ...(bonus ? ["--bonus"] : []),
    ...plugin.flatMap((path) => ["--plugin", path]),
    ...patch.flatMap((path) => ["--patch", path]),
  ];
  const guard = timeLimit(timeout);
  try {
    const report = checkPlugin(plugins, { source, seed, registry, flags, guard, ...(battles && { battles }) });
    if (!shop) return report;
    const game = { plugins: [...sources, source], patches, timeout };
    const problems = await problemsInRuns(game, seed, [...flags, "--plugin", source]);
    return { ...report, subjects: [...report.subjects, SHOP], problems };
  } catch (error) {
    if (error instanceof CheckFailure) return error.report;
    throw error;
  }
}
