import { WarError } from "@war/core";
import { OptionError, type Wording } from "../option-error.ts";
import { checkWhole, type Answer, type SlowPath } from "../options.ts";
import { add } from "../simulator.ts";
import { countTeams, TeamSpace, teamAt } from "../team-space.ts";

export const FORMAT = "war-census-shard";
export const VERSION = 1;
export const MAX_TEAMS = 2_000_000;

/** What shards must agree on to be merged. */
export interface CensusRules {
  /** The engine's `RULES_VERSION`. */
  readonly version: number;
  /** A hash of every registered animal and special move. */
  readonly fingerprint: string;
  /** The animals, by ID. Teams are numbered in dictionary order of their indices in this list. */
  readonly names: readonly string[];
  /** How many of each a legal team may hold. */
  readonly caps: readonly number[];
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
  /** Whether no animal used randomness. */
  readonly exact: boolean;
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
}

/** Every legal team against every legal team. */
export interface CensusAnswer extends Answer {
  /** Player 1's wins. */
  readonly firstWins: number;
  /** Player 2's wins. */
  readonly secondWins: number;
  /** The draws. */
  readonly draws: number;
  /** Each animal's score as `rate` defines it, with no sampling. */
  readonly animals: readonly { readonly name: string; readonly score: number }[];
  /** The teams with the highest mean score over both seats. */
  readonly best: readonly { readonly team: readonly string[]; readonly score: number }[];
  /** How many teams never lose as Player 1. */
  readonly unbeatenMovingFirst: number;
  /** Those teams. */
  readonly unbeaten: readonly (readonly string[])[];
}

export function rowsOf(shard: number, shards: number, teams: number): { from: number; to: number } {
  return { from: Math.floor(((shard - 1) * teams) / shards), to: Math.floor((shard * teams) / shards) };
}

/**
 * Puts a census together from its shards, as parsed JSON, in any order. It needs no registry, and refuses shards that
 * are missing, repeated, damaged, or from other rules or options.
 *
 * @param options - `top` is how many of the best teams to give, 10 by default. `labels` name the shards in errors.
 */
export function mergeCensus(
  json: readonly unknown[],
  options: { readonly top?: number | undefined; readonly labels?: readonly string[] } = {},
): CensusAnswer {
  const label = (index: number): string => options.labels?.[index] ?? `shards[${index}]`;
  const shards = json.map((each, index) => readShard(each, label(index)));
  const { names, caps } = checkComplete(shards, label);
  const teams = new TeamSpace(caps).list();
  const size = countTeams(caps);
  const points = new Float64Array(size);
  for (const shard of shards) shard.points.forEach((amount, team) => add(points, team, amount));

  const [holders, heldPoints] = [new Float64Array(names.length), new Float64Array(names.length)];
  points.forEach((amount, team) => {
    for (const animal of new Set(teamAt(teams, team))) {
      add(holders, animal, 1);
      add(heldPoints, animal, amount);
    }
  });
  const score = (total = 0, count = 1): number => total / (4 * size * count);
  const named = (team: number): string[] => teamAt(teams, team).map((animal) => names[animal] ?? "");
  const sum = (key: "firstWins" | "secondWins"): number => shards.reduce((total, shard) => total + shard[key], 0);
  const ranking = Array.from(points.keys()).sort((a, b) => (points[b] ?? 0) - (points[a] ?? 0));
  const unbeaten = shards.flatMap((shard) => shard.unbeaten).sort((a, b) => a - b);
  return {
    exact: shards.every(({ exact }) => exact),
    teams: size,
    battles: size * size,
    slowPath: [...new Map(shards.flatMap(({ slowPath }) => slowPath).map((slow) => [slow.name, slow])).values()],
    firstWins: sum("firstWins"),
    secondWins: sum("secondWins"),
    draws: size * size - sum("firstWins") - sum("secondWins"),
    animals: names.flatMap((name, animal) =>
      holders[animal] ? [{ name, score: score(heldPoints[animal], holders[animal]) }] : [],
    ),
    best: ranking
      .slice(0, checkWhole("top", options.top ?? 10, 1))
      .map((team) => ({ team: named(team), score: score(points[team]) })),
    unbeatenMovingFirst: unbeaten.length,
    unbeaten: unbeaten.map(named),
  };
}

function readShard(json: unknown, label: string): CensusShard {
  const shard = (json ?? {}) as CensusShard;
  if ((shard.format as string) !== FORMAT)
    throw new OptionError(
      "invalid-file",
      (nameOf) => `${label} is not a census shard. Make one with ${nameOf("censusShard")}.`,
    );
  if (shard.version > VERSION) {
    throw new WarError(
      "unsupported-version",
      `${label} has format version ${shard.version}, and this release reads up to ${VERSION}. Upgrade the @war packages.`,
    );
  }
  try {
    if (isSound(shard)) return shard;
  } catch {
    // A part is missing or of another type, which is damage too.
  }
  throw refusal(`${label} is damaged. Run that shard again.`);
}

function isSound({
  version,
  shard,
  shards,
  rules,
  exact,
  slowPath,
  firstWins,
  secondWins,
  unbeaten,
  points,
}: CensusShard): boolean {
  const size = countTeams(rules.caps);
  const { from, to } = rowsOf(shard, shards, size);
  const battles = (to - from) * size;
  return (
    [version, shard, shards, firstWins, secondWins]
      .concat(rules.caps, unbeaten, points)
      .every((value) => Number.isSafeInteger(value) && value >= 0) &&
    [...rules.names, ...slowPath.flatMap(({ name, reason }) => [name, reason])].every(
      (text) => typeof text === "string",
    ) &&
    typeof exact === "boolean" &&
    rules.names.length === rules.caps.length &&
    shard >= 1 &&
    shard <= shards &&
    unbeaten.every((team) => team >= from && team < to) &&
    firstWins + secondWins <= battles &&
    points.length === size &&
    // Every battle hands out two points, which makes a checksum.
    points.reduce((sum, amount) => sum + amount, 0) === 2 * battles
  );
}

/** What the shards of one census have in common: the words for it, and how to read it. */
const MUST_MATCH: readonly (readonly [Wording, (shard: CensusShard) => unknown])[] = [
  [() => "number of shards", ({ shards }) => shards],
  [() => "version of the rules", ({ rules }) => rules.version],
  [() => "set of animals or special moves", ({ rules }) => JSON.stringify([rules.fingerprint, rules.names])],
  [(nameOf) => `${nameOf("ban")} or ${nameOf("maxCopies")}`, ({ rules }) => rules.caps.join()],
  [(nameOf) => nameOf("seed"), ({ rules }) => rules.seed],
];

function checkComplete(shards: readonly CensusShard[], label: (index: number) => string): CensusRules {
  const [first] = shards;
  if (!first) throw refusal("There are no shards to merge.");
  const seen = new Map<number, number>();
  shards.forEach((shard, index) => {
    const [difference] = MUST_MATCH.find(([, read]) => read(shard) !== read(first)) ?? [];
    if (difference)
      throw new OptionError(
        "invalid-file",
        (nameOf) => `${label(index)} was made with another ${difference(nameOf)} than ${label(0)}.`,
      );
    const twin = seen.get(shard.shard);
    if (twin !== undefined)
      throw refusal(`Shard ${shard.shard}/${shard.shards} is repeated, in ${label(twin)} and ${label(index)}.`);
    seen.set(shard.shard, index);
  });
  const missing: number[] = [];
  for (let shard = 1; shard <= first.shards && missing.length < 50; shard++) if (!seen.has(shard)) missing.push(shard);
  if (missing.length > 0)
    throw refusal(`${first.shards - seen.size} of the ${first.shards} shards are missing: ${missing.join(", ")}.`);
  return first.rules;
}

function refusal(message: string): WarError {
  return new WarError("invalid-file", message);
}
