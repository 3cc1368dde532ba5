import { WarError } from "@war/core";
import * as v from "valibot";
import { hash } from "../math/hash.ts";
import { OptionError } from "../options/option-error.ts";
import type { SlowPath } from "../options/options.ts";
import type { TeamRules } from "../teams/rules.ts";
import { countTeams } from "../teams/space.ts";

export const FORMAT = "war-census-shard";
export const VERSION = 2;
export const MAX_TEAMS = 2_000_000;
const DEFAULT_TEAM_SIZE = 5;

/** What shards must agree on to be merged. */
export interface CensusRules {
  /** The engine's `RULES_VERSION`. */
  readonly version: number;
  /** A hash of the rules, and of every registered animal and special move as patched. */
  readonly fingerprint: string;
  /** A hash of how some fixed battles went. It is absent in version 1, and if they do not repeat. */
  readonly behaviour?: string | undefined;
  /** The animals, by ID. Teams are numbered in dictionary order of their indices in this list. */
  readonly names: readonly string[];
  /** How many of each a legal team may hold. */
  readonly caps: readonly number[];
  /** How many positions a team has. Absent means five. */
  readonly teamSize?: number | undefined;
  /** The fewest animals of a team, if that is not its size. */
  readonly minTeamSize?: number | undefined;
  /** The most that a team may cost, if there is a limit. */
  readonly budget?: number | undefined;
  /** What each animal costs, if there is a budget. */
  readonly costs?: readonly number[] | undefined;
  /** The seed. */
  readonly seed: number;
}

/** One part of a census as plain JSON: a run of the teams, moving first, against all of them. */
export interface CensusShard {
  /** Tells it from other JSON. */
  readonly format: "war-census-shard";
  /** The format's version. Every later release reads it. */
  readonly version: number;
  /** Which part this is, from 1. */
  readonly shard: number;
  /** How many parts there are. */
  readonly shards: number;
  /** What it was played under. */
  readonly rules: CensusRules;
  /** Whether no animal used randomness, and its battles repeat. */
  readonly exact: boolean;
  /** The animals or special moves whose battles do not repeat, if any. */
  readonly unrepeatable?: readonly string[] | undefined;
  /** What sent battles to the class engine. */
  readonly slowPath: readonly SlowPath[];
  /** Player 1's wins. */
  readonly firstWins: number;
  /** Player 2's wins. */
  readonly secondWins: number;
  /** The numbers of its teams that never lose as Player 1. */
  readonly unbeaten: readonly number[];
  /** Every team's points in these battles: 2 a win and 1 a draw. */
  readonly points: readonly number[];
  /** A hash of the other fields, from version 2 on. */
  readonly checksum?: string | undefined;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Header = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const Shard = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  shard: Count,
  shards: Count,
  rules: v.object({
    version: Count,
    fingerprint: v.string(),
    behaviour: v.optional(v.string()),
    names: v.array(v.string()),
    caps: v.array(Count),
    teamSize: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(8))),
    minTeamSize: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(8))),
    budget: v.optional(Count),
    costs: v.optional(v.array(Count)),
    seed: Count,
  }),
  exact: v.boolean(),
  unrepeatable: v.optional(v.array(v.string())),
  slowPath: v.array(v.object({ name: v.string(), reason: v.string(), unavoidable: v.optional(v.boolean()) })),
  firstWins: Count,
  secondWins: Count,
  unbeaten: v.array(Count),
  points: v.array(Count),
  checksum: v.optional(v.string()),
});

export function rowsOf(shard: number, shards: number, teams: number): { from: number; to: number } {
  return { from: Math.floor(((shard - 1) * teams) / shards), to: Math.floor((shard * teams) / shards) };
}

export function storedTeamRules({
  caps,
  teamSize,
  minTeamSize,
  budget,
  costs,
}: TeamRules): Pick<CensusRules, keyof TeamRules> {
  return {
    caps,
    teamSize,
    ...(minTeamSize < teamSize && { minTeamSize }),
    ...(budget !== undefined && { budget, costs }),
  };
}

export function readTeamRules({
  caps,
  teamSize = DEFAULT_TEAM_SIZE,
  minTeamSize = teamSize,
  budget,
  costs,
}: CensusRules): TeamRules {
  return { caps, teamSize, minTeamSize, budget, costs: caps.map((_, animal) => costs?.[animal] ?? 0) };
}

export function withChecksum(shard: CensusShard): CensusShard {
  return { ...shard, checksum: checksumOf(shard) };
}

/** Checks parsed JSON of any format version. `label` names it in errors. */
export function readShard(json: unknown, label: string): CensusShard {
  if (!v.is(Header, json))
    throw new OptionError(
      "invalid-file",
      (nameOf) => `${label} is not a census shard. Make one with ${nameOf("censusShard")}.`,
    );
  if (typeof json.version === "number" && json.version > VERSION)
    throw new WarError(
      "unsupported-version",
      `${label} has format version ${json.version}, and this release reads up to ${VERSION}. Upgrade the @war packages.`,
    );
  const damaged = (detail: string): WarError =>
    new WarError("invalid-file", `${label} is damaged: ${detail}. Run that shard again.`);
  const parsed = v.safeParse(Shard, json, { abortEarly: true });
  if (!parsed.success) throw damaged(`${v.getDotPath(parsed.issues[0]) ?? "a field"} is missing or wrong`);
  const shard = parsed.output;
  if (!addsUp(shard)) throw damaged("its numbers do not add up");
  if ((shard.version > 1 || shard.checksum) && shard.checksum !== checksumOf(shard))
    throw damaged("it was changed after it was written");
  return shard;
}

/** Parsing puts the keys in the schema's order, so a tool that sorts or indents JSON does no harm. */
function checksumOf(shard: CensusShard): string {
  return hash(JSON.stringify(v.parse(v.omit(Shard, ["checksum"]), shard)));
}

function addsUp({ shard, shards, rules, firstWins, secondWins, unbeaten, points }: CensusShard): boolean {
  const size = countTeams(readTeamRules(rules));
  const { from, to } = rowsOf(shard, shards, size);
  const battles = (to - from) * size;
  const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  // The teams outside the shard's run only move second. The rest of Player 2's points were won within the run.
  const secondsPointsInRun = battles + secondWins - firstWins - (sum(points) - sum(points.slice(from, to)));
  return (
    rules.names.length === rules.caps.length &&
    shard >= 1 &&
    shard <= shards &&
    unbeaten.every((team) => team >= from && team < to) &&
    firstWins + secondWins <= battles &&
    points.length === size &&
    sum(points) === 2 * battles &&
    secondsPointsInRun >= 0 &&
    secondsPointsInRun <= 2 * (to - from) ** 2
  );
}
