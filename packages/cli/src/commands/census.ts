import { mergeCensus, type CensusAnswer } from "@war/lab";
import { expandPatterns } from "../io/files.ts";
import { readText, sourceName } from "../io/input.ts";
import { parseJson } from "../io/json.ts";
import { printJson } from "../io/output.ts";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { withFlagNames } from "../lab/flag-names.ts";
import { count, percent, present, scoreBar } from "../lab/present.ts";

interface CensusFlags extends LabFlags {
  readonly shard?: readonly [number, number];
  readonly merge?: readonly string[];
  readonly top?: number;
}

const MAX_SHARD_MEGABYTES = 50;
const UNBEATEN_SHOWN = 50;

export async function census({ shard, merge, ...flags }: CensusFlags): Promise<void> {
  if (shard) {
    const part = await ask({ ...flags, json: true }, (lab, options) => lab.censusShard(...shard, options));
    return part && printJson(part);
  }
  const answer = merge ? await mergeFiles(merge, flags.top) : await ask(flags, (lab, options) => lab.census(options));
  await present(answer, flags, { text, rows: ({ animals }) => [...animals] });
}

async function mergeFiles(patterns: readonly string[], top: number | undefined): Promise<CensusAnswer> {
  const paths = await expandPatterns(patterns);
  const shards: unknown[] = [];
  for (const path of paths) shards.push(await parseJson(await readText(path, MAX_SHARD_MEGABYTES), sourceName(path)));
  try {
    return mergeCensus(shards, { top, labels: paths.map(sourceName) });
  } catch (error) {
    throw withFlagNames(error);
  }
}

function text({ battles, firstWins, secondWins, draws, animals, best, unbeaten }: CensusAnswer): string[] {
  const outcomes = { "Player 1 wins": firstWins, "Player 2 wins": secondWins, Draws: draws };
  const shown = unbeaten.slice(0, UNBEATEN_SHOWN).map((team) => `  ${team.join(", ")}`);
  return [
    table(
      ["Outcome", "Battles", "Share"],
      Object.entries(outcomes).map(([outcome, total]) => [outcome, count(total), percent(total / battles)]),
    ),
    table(
      ["Animal", "Score", "    weak│strong"],
      [...animals]
        .sort((a, b) => b.score - a.score)
        .map(({ name, score }) => [name, score.toFixed(5), scoreBar(score)]),
    ),
    table(
      ["Best teams", "Score"],
      best.map(({ team, score }) => [team.join(", "), score.toFixed(5)]),
    ),
    [
      `Teams that never lose as Player 1: ${count(unbeaten.length)}`,
      ...shown,
      ...(unbeaten.length > shown.length ? ["  … --json lists them all."] : []),
    ].join("\n"),
  ];
}
