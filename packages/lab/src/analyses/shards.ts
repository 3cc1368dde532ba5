import { WarError } from "@war/core";
import { checkTypes, checkWhole, listOf, NUMBER, TEXT } from "../options/checks.ts";
import { add } from "../teams/lineups.ts";
import { OptionError, type Wording } from "../options/option-error.ts";
import type { Answer } from "../options/options.ts";
import { TeamSpace } from "../teams/space.ts";
import { teamAt } from "../teams/team.ts";
import { readShard, readTeamRules, type CensusRules, type CensusShard } from "./shard-format.ts";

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

/**
 * Puts a census together from its shards, as parsed JSON, in any order. It needs no registry.
 *
 * @param options - `top` is how many of the best teams to give, 10 by default. `labels` name the shards in errors.
 * @throws {@link WarError} `invalid-file` if shards are missing, repeated, damaged, or from other rules or options;
 * `unsupported-version` for a later release's format; and `invalid-argument` for a wrong option.
 */
export function mergeCensus(
  json: readonly unknown[],
  options: { readonly top?: number | undefined; readonly labels?: readonly string[] } = {},
): CensusAnswer {
  checkTypes("mergeCensus", options, { top: NUMBER, labels: listOf(TEXT) });
  const label = (index: number): string => options.labels?.[index] ?? `shards[${index}]`;
  const shards = json.map((each, index) => readShard(each, label(index)));
  const rules = checkComplete(shards, label);
  const { names } = rules;
  const space = new TeamSpace(readTeamRules(rules));
  const { size } = space;
  const teams = space.list();
  const members = (team: number): number[] => teamAt(teams, team, space.rules.teamSize);
  const points = new Float64Array(size);
  for (const shard of shards) shard.points.forEach((amount, team) => add(points, team, amount));

  const [holders, heldPoints] = [new Float64Array(names.length), new Float64Array(names.length)];
  points.forEach((amount, team) => {
    for (const animal of new Set(members(team))) {
      add(holders, animal, 1);
      add(heldPoints, animal, amount);
    }
  });
  const score = (total = 0, count = 1): number => total / (4 * size * count);
  const named = (team: number): string[] => members(team).map((animal) => names[animal] ?? "");
  const sum = (key: "firstWins" | "secondWins"): number => shards.reduce((total, shard) => total + shard[key], 0);
  const ranking = Array.from(points.keys()).sort((a, b) => (points[b] ?? 0) - (points[a] ?? 0));
  const unbeaten = shards.flatMap((shard) => shard.unbeaten).sort((a, b) => a - b);
  const unrepeatable = [...new Set(shards.flatMap((shard) => shard.unrepeatable ?? []))].sort();
  return {
    exact: shards.every(({ exact }) => exact),
    ...(unrepeatable.length > 0 && { unrepeatable }),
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

/** What the shards of one census have in common: the words for it, and how to read it. */
const MUST_MATCH: readonly (readonly [Wording, (shard: CensusShard) => unknown])[] = [
  [() => "number of shards", ({ shards }) => shards],
  [() => "version of the rules", ({ rules }) => rules.version],
  [() => "version of the format", ({ version }) => version],
  [() => "team size", ({ rules }) => [rules.teamSize, rules.minTeamSize].join()],
  [() => "budget or set of costs", ({ rules }) => JSON.stringify([rules.budget, rules.costs])],
  [
    () => "set of animals, special moves, rules or patches",
    ({ rules }) => JSON.stringify([rules.fingerprint, rules.names]),
  ],
  [(nameOf) => `${nameOf("ban")} or ${nameOf("maxCopies")}`, ({ rules }) => rules.caps.join()],
  [(nameOf) => nameOf("seed"), ({ rules }) => rules.seed],
];

function checkComplete(shards: readonly CensusShard[], label: (index: number) => string): CensusRules {
  const [first] = shards;
  if (!first) throw refusal("There are no shards to merge.");
  // Battles that do not repeat have no behaviour to compare, and their sum is not called exact.
  const probed = shards.findIndex(({ rules }) => rules.behaviour);
  const seen = new Map<number, number>();
  shards.forEach((shard, index) => {
    const [difference] = MUST_MATCH.find(([, read]) => read(shard) !== read(first)) ?? [];
    if (difference)
      throw new OptionError(
        "invalid-file",
        (nameOf) => `${label(index)} was made with another ${difference(nameOf)} than ${label(0)}.`,
      );
    const { behaviour } = shard.rules;
    if (behaviour && behaviour !== shards[probed]?.rules.behaviour)
      throw refusal(
        `${label(index)} was made with animals or special moves that play otherwise than in ${label(probed)}.`,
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
