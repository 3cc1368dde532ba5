import { checkKeys, isRecord, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import type { Plugin } from "../../plugin.ts";
import type { Random } from "../../random.ts";
import { show } from "../../text.ts";
import type { Animal } from "./animal.ts";
import type { ShopRules } from "./shop.ts";
import { MAX_TEAM_SIZE, TEAM_SIZE, type Team } from "./team.ts";
import type { TurnRule } from "./turns.ts";

/** What an `attackers` rule is asked with. */
export interface TurnContext {
  /** The team whose turn it is. */
  readonly team: Team;
  /** The other team. */
  readonly enemies: Team;
  /** The number of the turn, from 1. */
  readonly turn: number;
  /** The battle's seeded random numbers, as for ties of speed. */
  readonly random: Random;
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
  /** The fewest animals of a legal team. The default is `teamSize`. With fewer, a line-up may leave out its last slots. */
  readonly minTeamSize: number;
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
  /** Whether each team is a line with no gaps, which the dead leave and summons push into. The default is false. */
  readonly closeRanks: boolean;
  /**
   * The game's own turns, in place of Animal War's. It is a generator that never returns: its local variables last the
   * battle, and each `yield` ends a turn. It cannot be used with `attackers` or `stopAtWipeOut`. See {@link line}.
   */
  readonly turns: TurnRule | undefined;
  /** A battle is a draw once this turn is over. The default is 1,000. */
  readonly maxTurns: number;
  /** A battle is a draw after this many turns in a row that end with every HP as it began. The default is 10. */
  readonly stalemateTurns: number;
  /** Gives the game a shop, which `@war/shop` plays. `{}` takes every default. It cannot be used with a `budget`. */
  readonly shop: Partial<ShopRules> | undefined;
}

export const DEFAULT_RULES: Rules = Object.freeze({
  teamSize: TEAM_SIZE,
  minTeamSize: TEAM_SIZE,
  budget: undefined,
  stopAtWipeOut: false,
  attackers: undefined,
  closeRanks: false,
  turns: undefined,
  maxTurns: 1000,
  stalemateTurns: 10,
  shop: undefined,
});

const NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
const TYPES = {
  stopAtWipeOut: "boolean",
  attackers: "function",
  closeRanks: "boolean",
  turns: "function",
  shop: "object",
};
const CODE = "invalid-plugin";

export function checkRules(what: string, rules: unknown): void {
  if (!isRecord(rules)) throw new WarError(CODE, `${what} must be an object, but is ${show(rules)}.`);
  checkKeys(CODE, what, rules, NAMES);
  const { teamSize = 1, minTeamSize = 1, budget = 0, maxTurns = 1, stalemateTurns = 1 } = rules;
  whole(CODE, `${what}.teamSize`, teamSize, 1, MAX_TEAM_SIZE);
  whole(CODE, `${what}.minTeamSize`, minTeamSize, 1, MAX_TEAM_SIZE);
  whole(CODE, `${what}.budget`, budget);
  whole(CODE, `${what}.maxTurns`, maxTurns, 1);
  whole(CODE, `${what}.stalemateTurns`, stalemateTurns, 1);
  for (const [name, type] of Object.entries(TYPES)) {
    if (rules[name] !== undefined && typeof rules[name] !== type)
      throw new WarError(
        CODE,
        `${what}.${name} must be ${type === "object" ? "an" : "a"} ${type}, but is ${show(rules[name])}.`,
      );
  }
}

/** `rules` with those that `plugin` sets. It clashes with any of `others` that set one differently. */
export function withRules(rules: Rules, plugin: Plugin, others: readonly Plugin[]): Rules {
  const given = NAMES.flatMap((name) => {
    const value = plugin.rules?.[name];
    if (value === undefined) return [];
    const rival = others.find((other) => (other.rules?.[name] ?? value) !== value);
    if (!rival) return [[name, value] as const];
    const values = Object(value) === value ? "" : `: ${show(value)} and ${show(rules[name])}`;
    throw new WarError("clash", `${plugin.name} and ${rival.name} set the rule ${name} differently${values}.`);
  });
  const all = { ...rules, ...Object.fromEntries(given) };
  if (![plugin, ...others].some((each) => each.rules?.minTeamSize)) all.minTeamSize = all.teamSize;
  const needless = all.turns && (["attackers", "stopAtWipeOut"] as const).find((name) => all[name]);
  if (needless)
    throw new WarError(
      "clash",
      `${plugin.name} leaves the game with both the rules turns and ${needless}, which is part of Animal War's turn. Do that in the turn rule.`,
    );
  if (all.shop && all.budget !== undefined)
    throw new WarError(
      "clash",
      `${plugin.name} leaves the game with both a shop and a budget. In a shop a card's cost is its price, so take the budget out.`,
    );
  if (all.minTeamSize > all.teamSize)
    throw new WarError(
      "clash",
      `${plugin.name} leaves minTeamSize at ${all.minTeamSize}, over the teamSize of ${all.teamSize}.`,
    );
  return Object.freeze(all);
}
