import { checkVersion, isRecord } from "../../checks.ts";
import { WarError, within } from "../../errors.ts";
import { rulesetOf, type Registry } from "../../registry.ts";
import { anyOf, either, listOf, object, refuseDamaged, test, text, wholeIn } from "../../shape.ts";
import { printable } from "../../text.ts";
import type { Breed } from "../engine/classes/breed.ts";
import { checkpointOf, forkMatch, playTo } from "../engine/fork.ts";
import { Match } from "../engine/match.ts";
import { readPlan, type Setup } from "../engine/setup/plan.ts";
import type { Ruleset } from "../engine/setup/ruleset.ts";
import { traitsOf } from "../plugin-api/trait.ts";
import { oldTurnsOf } from "./old-rules.ts";
import { setupShape } from "./replay-shape.ts";
import { RULES_VERSION } from "./rules-version.ts";
import type { Snapshot } from "./snapshot.ts";

const FORMAT = "war-game";
const VERSION = 2;
const OTHER_ROLLS = 100;

/** A battle between two turns, as plain JSON. It is loaded by playing its setup again, and the rest is for checking. */
export interface SavedGame {
  /** Tells a saved battle from other JSON. */
  readonly format: "war-game";
  /** The format's version. Every later release reads it. */
  readonly version: number;
  /** The {@link RULES_VERSION} it was played under. */
  readonly rulesVersion: number;
  /** The names of the plugins it was played with. */
  readonly plugins: readonly string[];
  /** The rules, special moves and traits that bear on it, each in a few words. */
  readonly needs: readonly string[];
  /** The numbers and traits of every animal of the game, by name, since any may yet be summoned. Version 1 lacks them. */
  readonly roster?: Readonly<Record<string, string>>;
  /** What plays it from the start. */
  readonly setup: Setup;
  /** Where it had got to. */
  readonly board: Snapshot;
  /** How many random numbers had been drawn since the last seed. */
  readonly draws: number;
}

export function saveMatch(match: Match): SavedGame {
  const checkpoint = checkpointOf(match);
  const { ruleset } = match.plan;
  const plugins = ruleset.plugins.map(({ name }) => name);
  const made = { rulesVersion: RULES_VERSION, plugins, needs: needsOf(match), roster: rosterOf(ruleset) };
  return { format: FORMAT, version: VERSION, ...made, setup: match.recordedSetup, ...checkpoint };
}

export function loadMatch(json: unknown, registry: Registry): Match {
  const saved = readSave(json);
  const plugins = printable(saved.plugins.join(", ")) || "no plugins";
  const place = `This battle, which was saved with ${plugins}, cannot be loaded`;
  return within(place, () => {
    const [had, has] = [saved.setup.teams[0]?.length, rulesetOf(registry).rules.teamSize];
    if (had !== has) throw otherPlugins(`It had teams of ${had}, and these rules have teams of ${has}`);
    const plan = readPlan({ ...saved.setup, registry });
    const match = new Match({ ...plan, oldTurns: oldTurnsOf(plan.oldTurns, saved.rulesVersion, saved.board.turn) });
    const difference = playTo(match, saved);
    const needs = needsOf(match);
    const lost = saved.needs.find((need) => !needs.includes(need));
    const gained = needs.find((need) => !saved.needs.includes(need));
    const problem = lost
      ? `It had ${lost}`
      : gained
        ? `It did not have ${gained}`
        : difference
          ? `Played again, ${difference}`
          : otherNumbers(saved.roster ?? {}, match);
    if (!problem) return match;
    throw otherPlugins(problem);
  });
}

function rosterOf({ entrants }: Ruleset): Record<string, string> {
  return Object.fromEntries(
    entrants.map(({ name, maxHp, damage, breed }) => [
      name,
      [`${maxHp} HP`, `${damage} damage`, ...describeTraits(breed)].join(", "),
    ]),
  );
}

/** An animal that has been edited or removed matters only if the battle may meet it. */
function otherNumbers(had: Readonly<Record<string, string>>, match: Match): string | undefined {
  const has = rosterOf(match.plan.ruleset);
  const edited = Object.keys(had).filter((each) => had[each] !== has[each]);
  const name = edited.length > 0 ? firstMet(edited, match) : undefined;
  if (name === undefined) return undefined;
  return `Its game had ${name} (${had[name] ?? ""}), and this one has ${Object.hasOwn(has, name) ? `${name} (${has[name] ?? ""})` : "none"}`;
}

/** Code may summon anything, so the only way to know whom a battle meets is to play it out: with its own dice, and with others. */
function firstMet(names: readonly string[], match: Match): string | undefined {
  for (let roll = 0; roll <= OTHER_ROLLS; roll++) {
    const future = forkMatch(match, roll === 0 ? undefined : roll);
    const hasFailed = !playsOut(future);
    const met = names.find((name) => future.battle.fighters.some((fighter) => fighter?.name === name));
    // One that fails may have tried to summon an animal that is gone.
    if (met !== undefined || hasFailed) return met ?? names[0];
    if (!future.battle.dice.wereUsed) break;
  }
  return undefined;
}

function playsOut(match: Match): boolean {
  try {
    while (!match.result) match.playTurn();
    return true;
  } catch {
    return false;
  }
}

function otherPlugins(problem: string): WarError {
  return new WarError("invalid-file", `${printable(problem)}. Load it with the plugins and patches that it had.`);
}

/**
 * What decides the battle's future, and might not show on the board yet. Plugins' names would not serve: a file goes
 * by its path, and a registry may hold plugins that the battle never touches.
 */
function needsOf({ battle: { fighters, ruleset, moves } }: Match): string[] {
  const { rules } = ruleset;
  const present = fighters.filter((fighter) => fighter !== undefined);
  const needs = [
    ...(["stopAtWipeOut", "attackers", "closeRanks", "turns"] as const)
      .filter((rule) => rules[rule])
      .map((rule) => `the rule ${rule}`),
    ...moves
      .filter(({ family }) => present.some(({ breed }) => breed.families.includes(family)))
      .map(({ name }) => `the special move ${name}`),
    ...present.flatMap(({ name, breed }) => describeTraits(breed).map((trait) => `${name} with ${trait}`)),
  ];
  return [...new Set(needs)];
}

function describeTraits({ Class }: Breed): string[] {
  return traitsOf(Class).map(
    ({ trait, options, description }) => `${trait.name}(${trait.inborn ? description : describeOptions(options)})`,
  );
}

function describeOptions(options: Readonly<Record<string, unknown>>): string {
  const simple = Object.entries(options).filter(([, value]) => Object(value) !== value);
  return simple
    .map(([name, value]) => `${name}: ${String(value)}`)
    .sort()
    .join(", ");
}

function readSave(json: unknown): SavedGame {
  if (typeof json === "string")
    throw new WarError("invalid-file", "Game.fromJSON takes parsed JSON, not text. Call JSON.parse first.");
  if (!isRecord(json) || json.format !== FORMAT)
    throw new WarError("invalid-file", `This is not a saved battle: it lacks "format": "${FORMAT}".`);
  checkVersion("saved battle", json.version, VERSION);
  const [count, nothing] = [wholeIn(0), anyOf(null)];
  const statuses = listOf(object({ name: text, turns: either(count, nothing) }));
  const animal = object({ instance: count, name: text, hp: count, maxHp: count, damage: count, statuses });
  const { shape: setup, teamSize } = setupShape(json.setup);
  const board = object({ turn: count, teams: listOf(listOf(either(animal, nothing), teamSize), 2) });
  const isRoster = (value: unknown): boolean =>
    isRecord(value) && Object.values(value).every((each) => typeof each === "string");
  const roster = json.version === 1 ? anyOf(undefined) : test("text by name", isRoster);
  refuseDamaged(
    "saved battle",
    object({
      rulesVersion: wholeIn(1),
      plugins: listOf(text),
      needs: listOf(text),
      roster,
      setup,
      board,
      draws: count,
    })(json),
  );
  return json as unknown as SavedGame;
}
