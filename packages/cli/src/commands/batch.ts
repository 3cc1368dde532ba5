import { formatResult, Game, WarError, type Registry } from "@war/core";
import { report } from "../io/failure.ts";
import { jsonLine, print } from "../io/output.ts";
import { readBattle } from "../lineups/entry.ts";
import { LineupTable, type Entry } from "../lineups/table.ts";
import type { BattleFlags } from "./battle.ts";

/** Plays one battle a line as the text arrives. A bad line is reported, and the others still run. */
export async function playBatch(
  chunks: AsyncIterable<string> | string[],
  registry: Registry,
  { seed = 0, json, drawText, columns }: BattleFlags,
): Promise<void> {
  const table = new LineupTable(registry, columns);
  let rows = 0;
  const play = (entry: Entry): string => {
    rows++;
    try {
      const teams = readBattle(entry, registry);
      const result = new Game({ registry, teams, seed }).run();
      const id = entry.cells[entry.header?.name ?? -1];
      // Where teams may be short, one list does not show where the second starts.
      const sides = registry.rules.minTeamSize < registry.rules.teamSize && { teams };
      return json
        ? jsonLine({ id, lineup: teams.flat(), ...sides, ...result })
        : `${formatResult(result, { drawText })}\n`;
    } catch (error) {
      report(error, `line ${entry.number}: `);
      return "";
    }
  };
  const playAll = async (entries: Iterable<Entry>): Promise<void> => {
    let results = "";
    try {
      for (const entry of entries) results += play(entry);
    } finally {
      await print(results);
    }
  };

  for await (const chunk of chunks) await playAll(table.push(chunk));
  await playAll(table.end());
  if (rows === 0)
    throw new WarError("invalid-file", "The batch has no battles: no line but a header, a title or a comment.");
}
