import { checkKeys, isRecord, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import type { Plugin } from "../../plugin.ts";
import { show } from "../../text.ts";
import type { Animal } from "./animal.ts";
import { MAX_TEAM_SIZE, TEAM_SIZE, type Team } from "./team.ts";

/** What an `attackers` rule is asked with. */
export interface TurnContext {
  /** The team whose turn it is. */
  readonly team: Team;
  /** The other team. */
  readonly enemies: Team;
  /** The number of the turn, from 1. */
  readonly turn: number;
}

/**
 * The rules of a game. A plugin's `rules` set any of them, and {@link Registry.rules} has those in force.
 *
 * @example
 * ```ts
 * import { definePlugin } from "@war/core";
 *
 * export default definePlugin({
 *   name: "front-line",
 *   rules: { teamSize: 3, attackers: ({ team }) => team.living().slice(0, 1) },
 * });
 * ```
 */
export interface Rules {
  /** How many positions a team has, from 1 to 8. The default is 5. */
  readonly teamSize: number;
  /** The most that the `cost` of a team's species may add up to at the start. Summons are free. By default, no limit. */
  readonly budget: number | undefined;
  /**
   * Whether the rest of a turn is skipped once a team has nobody alive. An attack, a special move or a tick that has
   * begun is finished first. The default is false.
   */
  readonly stopAtWipeOut: boolean;
  /**
   * Who attacks this turn, in order. It is asked once, as the attacks begin, and may list animals of both teams. By
   * default, `team.living()`.
   */
  readonly attackers: ((context: TurnContext) => readonly Animal[]) | undefined;
  /** A battle is a draw once this turn is over. The default is 1,000. */
  readonly maxTurns: number;
  /** A battle is a draw after this many turns in a row that end with every HP as it began. The default is 10. */
  readonly stalemateTurns: number;
}

export const DEFAULT_RULES: Rules = Object.freeze({
  teamSize: TEAM_SIZE,
  budget: undefined,
  stopAtWipeOut: false,
  attackers: undefined,
  maxTurns: 1000,
  stalemateTurns: 10,
});

const NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
const CODE = "invalid-plugin";

export function checkRules(what: string, rules: unknown): void {
  if (!isRecord(rules)) throw new WarError(CODE, `${what} must be an object, but is ${show(rules)}.`);
  checkKeys(CODE, what, rules, NAMES);
  const { teamSize = 1, budget = 0, maxTurns = 1, stalemateTurns = 1 } = rules;
  whole(CODE, `${what}.teamSize`, teamSize, 1, MAX_TEAM_SIZE);
  whole(CODE, `${what}.budget`, budget);
  whole(CODE, `${what}.maxTurns`, maxTurns, 1);
  whole(CODE, `${what}.stalemateTurns`, stalemateTurns, 1);
  for (const [name, type] of Object.entries({ stopAtWipeOut: "boolean", attackers: "function" })) {
    if (rules[name] !== undefined && typeof rules[name] !== type)
      throw new WarError(CODE, `${what}.${name} must be a ${type}, but is ${show(rules[name])}.`);
  }
}

/** `rules` with those that `plugin` sets. It clashes with any of `others` that set one differently. */
export function withRules(rules: Rules, plugin: Plugin, others: readonly Plugin[]): Rules {
  const given = NAMES.flatMap((name) => {
    const value = plugin.rules?.[name];
    if (value === undefined) return [];
    const rival = others.find((other) => (other.rules?.[name] ?? value) !== value);
    if (!rival) return [[name, value] as const];
    const values = typeof value === "function" ? "" : `: ${show(value)} and ${show(rules[name])}`;
    throw new WarError("clash", `${plugin.name} and ${rival.name} set the rule ${name} differently${values}.`);
  });
  return Object.freeze({ ...rules, ...Object.fromEntries(given) });
}
