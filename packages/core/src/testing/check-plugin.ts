import type { PlayerClass } from "../arena/player.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import { checkOptions, whole } from "../checks.ts";
import { messageOf, WarError } from "../errors.ts";
import { pluginOf, type Plugin } from "../plugin.ts";
import { Registry } from "../registry.ts";
import { plural, printable } from "../text.ts";
import { arenaTrials } from "./arena-trials.ts";
import { animalTrials, budgetWarnings, itemTrials } from "./battle-trials.ts";
import { Firings } from "./firings.ts";
import { cardsToTry } from "./subjects.ts";
import { shellWord, type Finding, type Problem, type Trial, type Warning } from "./trial.ts";
import { undescribedIn } from "./undescribed.ts";

/** How {@link checkPlugin} plays. */
export interface CheckOptions {
  /**
   * Whom the plugin plays with and against. It is not changed. By default the plugin meets only itself. To check it
   * patched, give a registry that uses the plugin and then has the patch.
   */
  readonly registry?: Registry;
  /** How many battles for each animal and each item. The default is 200. */
  readonly battles?: number;
  /** Decides the line-ups. The default is 0. */
  readonly seed?: number;
  /** What to write after `--plugin` in commands. The default is the plugin's name. */
  readonly source?: string;
  /** More flags for those commands, such as `--bonus`. */
  readonly flags?: readonly string[];
  /** Called before each game with the command that plays it, so that a watchdog can say which one never returned. */
  readonly onTrial?: (command: string) => void;
  /** Plays each game, and throws if it never returns, which ends the check. `timeLimit` in `@war/lab/node` makes one. */
  readonly guard?: <Result>(play: () => Result, command: () => string) => Result;
}

/** What {@link checkPlugin} did and found. */
export interface CheckReport {
  /** The animals, items and player types that were tried. */
  readonly subjects: readonly string[];
  /** How many different games were played. */
  readonly games: number;
  /** The first problem of each kind for each subject. */
  readonly problems: readonly Problem[];
  /** What is probably a mistake, but does not fail the check. */
  readonly warnings: readonly Warning[];
}

/** What {@link checkPlugin} throws. Its code is `plugin-error`, and its message lists every problem. */
export class CheckFailure extends WarError {
  /** The problems, as data. */
  readonly report: CheckReport;

  /** Makes the error from a report that has problems. */
  constructor(report: CheckReport) {
    const details = report.problems.map(
      ({ kind, subject, message, command }) => `\n\n${subject} (${kind}): ${message}\n  To reproduce: ${command}`,
    );
    super("plugin-error", `The check found ${plural(report.problems.length, "problem")}.${details.join("")}`);
    this.report = report;
  }
}

/**
 * Plays seeded battles with each of a plugin's animals and items, in every position and at each level, and fights with each
 * of its player types. It looks for crashes, runaway chains, broken invariants, games without end and results that do not
 * repeat. The cards that a plugin patches count as its own, and so do all cards if it sets a rule.
 *
 * A loop inside the plugin's own code would hang it, unless it has a `guard`.
 *
 * @throws {@link CheckFailure} if it finds a problem, so calling it is the whole test.
 * @throws {@link WarError} `invalid-plugin` if there is nothing to check, `invalid-argument` for an unknown or
 * wrong option, and whatever `Registry.use` throws.
 *
 * @example
 * ```ts
 * import { Registry } from "@war/core";
 * import { checkPlugin } from "@war/core/testing";
 * import { animals } from "@war/animals";
 * import { bonus } from "@war/bonus";
 *
 * checkPlugin(bonus, { registry: new Registry().use(animals), battles: 20 });
 * ```
 */
export function checkPlugin(
  plugin: Plugin | AnimalClass | PlayerClass | readonly (Plugin | AnimalClass | PlayerClass)[],
  options: CheckOptions = {},
): CheckReport {
  checkOptions("checkPlugin", options, ["registry", "battles", "seed", "source", "flags", "onTrial", "guard"]);
  const plugins = [plugin].flat().map((item) => pluginOf(item, "<your plugin>"));
  const registry = (options.registry?.clone() ?? new Registry()).use(...plugins);
  const seed = whole("invalid-argument", "seed", options.seed ?? 0);
  const battles = whole("invalid-argument", "battles", options.battles ?? 200, 1);
  const concerned = cardsToTry(plugins, registry);
  const items = registry.items.filter((item) => concerned.includes(item));
  const animals = concerned.filter((card) => !items.includes(card) && !card.Class.species.summonOnly);
  const firings = new Firings();
  const trials = [
    ...animals.flatMap((animal) => animalTrials(registry, animal, { battles, seed, firings })),
    ...items.flatMap((item) => itemTrials(registry, item, { battles, seed, firings })),
    ...playerTrials(plugins, registry),
  ];
  if (trials.length === 0)
    throw new WarError(
      "invalid-plugin",
      "There is nothing to check: no animal that can be fielded, and no player type.",
    );

  const source = shellWord(options.source ?? plugins[0]?.name ?? "");
  const flags = (options.flags ?? []).map((flag) => ` ${shellWord(flag)}`).join("");
  // The plugin comes after those that it builds on, and patches apply last wherever they stand.
  const withFlags = (command: string): string => `${command}${flags} --plugin ${source}`;
  const problems = new Map<string, Problem>();
  const records = new Map<Trial, string>();
  const crashed = new Set<string>();
  // Twice through, so that state which one game leaves for a later one shows.
  for (const trial of [...trials, ...trials]) {
    if (crashed.has(trial.subject)) continue;
    const command = withFlags(trial.command);
    options.onTrial?.(command);
    const finding = guarded(() => attempt(trial, records), command, options);
    const key = `${finding?.kind ?? ""} ${trial.subject}`;
    if (!finding || problems.has(key)) continue;
    if (finding.kind === "crash" || finding.kind === "runaway-chain") crashed.add(trial.subject);
    // Shared state takes several games in one process, which only the check itself plays.
    const again = finding.kind === "not-repeatable" ? `war check ${source} --seed ${seed}${flags}` : command;
    problems.set(key, { ...finding, subject: trial.subject, command: again });
    // A game that was broken off has left the plugin in no state to play another.
    if (finding.kind === "stuck") break;
  }

  const warnings = [
    ...animals.flatMap((animal) => budgetWarnings(registry, animal)),
    ...undescribedIn(plugins),
    // A battle that fails may be why a sentence did not fire.
    ...(problems.size > 0 ? [] : concerned.flatMap((card) => firings.warningsFor(card))),
  ].map((warning) => ({ ...warning, command: withFlags(warning.command) }));
  const report = {
    subjects: [...new Set(trials.map(({ subject }) => subject))],
    games: records.size,
    problems: [...problems.values()],
    warnings,
  };
  if (problems.size > 0) throw new CheckFailure(report);
  return report;
}

function guarded(play: () => Finding | undefined, command: string, { guard }: CheckOptions): Finding | undefined {
  try {
    return guard ? guard(play, () => command) : play();
  } catch (error) {
    return { kind: "stuck", message: error instanceof WarError ? error.summary : messageOf(error) };
  }
}

function attempt(trial: Trial, records: Map<Trial, string>): Finding | undefined {
  try {
    const { record, finding } = trial.play();
    const earlier = records.get(trial) ?? record;
    records.set(trial, record);
    if (record === earlier) return finding;
    const advice = "Use this.random, not Math.random, and keep state in instance fields.";
    return { kind: "not-repeatable", message: `The same game went two ways: ${trial.command}. ${advice}` };
  } catch (error) {
    if (!(error instanceof WarError)) return { kind: "crash", message: printable(messageOf(error)) };
    return { kind: error.code === "runaway-chain" ? "runaway-chain" : "crash", message: error.summary };
  }
}

function playerTrials(plugins: readonly Plugin[], registry: Registry): Trial[] {
  const classes = new Set(plugins.flatMap(({ players = [], replaces = [] }) => [...players, ...replaces]));
  return registry.players.filter(({ Class }) => classes.has(Class)).flatMap(({ name }) => arenaTrials(registry, name));
}
