// A game's options, from what a caller gives to the plan that decides a battle, and back to plain data.
import { checkKeys, checkOptions, isList, isRecord, whole } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { rulesetOf, type Registry } from "../../../registry.ts";
import { readOldTurns, type OldTurns } from "../../record/old-rules.ts";
import type { Ruleset } from "./ruleset.ts";
import { readTeam, writeSlot, type ChangedSlot, type Slot, type Starters } from "./setup.ts";

/** A change of seed in the middle of a battle, as {@link Game.fork} makes. */
export interface Reseed {
  /** How many turns had been played. */
  readonly turn: number;
  /** The seed from then on. */
  readonly seed: number;
}

/** What a {@link Game} is made from. The same options always give the same battle. */
export interface GameOptions {
  /** Where IDs and names are looked up, and where the rules and the special moves come from. */
  readonly registry: Registry;
  /** Two teams, each with a slot for every position. The first has turn 1. */
  readonly teams: readonly (readonly Slot[])[];
  /** Decides every animal's `random`. The default is 0. */
  readonly seed?: number;
  /** The battle is a draw once this turn is over. The default is the registry's rule. */
  readonly maxTurns?: number;
  /** The battle is a draw after this many turns in a row that change no HP. The default is the registry's rule. */
  readonly stalemateTurns?: number;
  /** The changes of seed, in order. The setup of a fork has them. */
  readonly reseeds?: readonly Reseed[];
}

/**
 * A game's options as plain data, with animals by name. `new Game({ registry, ...setup })` repeats the battle. It
 * throws if the battle was changed from outside, or had a class that the registry does not hold under that name.
 */
export interface Setup extends Required<Omit<GameOptions, "registry" | "reseeds">> {
  /** The two teams. */
  readonly teams: readonly (readonly (string | ChangedSlot<string> | null)[])[];
  /** The changes of seed, if there are any. */
  readonly reseeds?: readonly Reseed[];
  /** Set in the record of a battle that was changed from outside. Such a setup is refused, since it would not repeat. */
  readonly edited?: boolean;
}

/** What the setup of a battle that was loaded from an older save also holds. It is stored data, and no option. */
interface OldSave {
  readonly oldTurns?: unknown;
}

/** A game's options, checked. They decide all that happens. */
export interface Plan {
  readonly ruleset: Ruleset;
  readonly starters: readonly [Starters, Starters];
  readonly seed: number;
  readonly maxTurns: number;
  readonly stalemateTurns: number;
  readonly reseeds: readonly Reseed[] | undefined;
  readonly oldTurns: OldTurns | undefined;
}

const CODE = "invalid-argument";
const OPTIONS = ["registry", "teams", "seed", "maxTurns", "stalemateTurns", "reseeds", "oldTurns"];

export function readPlan(options: GameOptions & OldSave): Plan {
  if (!isRecord(options)) throw new WarError(CODE, "A game needs options: new Game({ registry, teams }).");
  if (options.edited === true) throw editedError();
  if (options.rules !== undefined)
    throw new WarError(CODE, 'A game has no option "rules". Give them in a plugin: registry.use({ name, rules }).');
  checkOptions("A game", options, OPTIONS);
  const ruleset = rulesetOf(options.registry);
  const { rules } = ruleset;
  const { teams, seed = 0, maxTurns = rules.maxTurns, stalemateTurns = rules.stalemateTurns, reseeds } = options;
  if (!isList(teams) || teams.length !== 2) throw new WarError("invalid-lineup", "A game needs a list of two teams.");
  return {
    ruleset,
    starters: [readTeam(ruleset, teams[0], 1), readTeam(ruleset, teams[1], 2)],
    seed: whole(CODE, "seed", seed),
    maxTurns: whole(CODE, "maxTurns", maxTurns, 1),
    stalemateTurns: whole(CODE, "stalemateTurns", stalemateTurns, 1),
    reseeds: reseeds === undefined ? undefined : readReseeds(reseeds),
    oldTurns: options.oldTurns === undefined ? undefined : readOldTurns(options.oldTurns),
  };
}

function readReseeds(reseeds: unknown): Reseed[] {
  if (!isList(reseeds) || !reseeds.every(isRecord))
    throw new WarError(CODE, "reseeds must be a list of { turn, seed }.");
  let last = -1;
  for (const reseed of reseeds) checkKeys(CODE, "A reseed", reseed, ["turn", "seed"]);
  return reseeds.map(({ turn, seed }, index) => ({
    turn: (last = whole(CODE, `reseeds[${index}].turn`, turn, last + 1)),
    seed: whole(CODE, `reseeds[${index}].seed`, seed),
  }));
}

export function writeSetup({ starters, seed, maxTurns, stalemateTurns, reseeds, oldTurns }: Plan): Setup {
  const teams = starters.map((team) => Array.from(team, writeSlot));
  const changesOfDice = reseeds?.length ? { reseeds: reseeds.map((reseed) => ({ ...reseed })) } : {};
  return { teams, seed, maxTurns, stalemateTurns, ...changesOfDice, ...(oldTurns && { oldTurns: { ...oldTurns } }) };
}

export function editedError(): WarError {
  const advice = "Give an animal its changes in its slot, or make them in a plugin.";
  return new WarError(CODE, `This battle cannot be repeated, since it was changed from outside. ${advice}`);
}
