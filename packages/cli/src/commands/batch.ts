import { formatResult, Game, WarError, type Registry } from "@war/core";
import { report } from "../io/failure.ts";
import type { Chunks } from "../io/lines.ts";
import { jsonLine, print } from "../io/output.ts";
import { battleRows, readBattle } from "../lineups/battles.ts";
import type { Entry } from "../lineups/entry.ts";
import type { BattleFlags } from "./battle.ts";

/** Plays one battle a line as the text arrives. A bad line is reported, and the others still run. */
export async function playBatch(chunks: Chunks, registry: Registry, flags: BattleFlags): Promise<void> {
  const results: string[] = [];
  const flush = (): Promise<void> => print(results.splice(0).join(""));
  // One write for each piece of text is quick, and still answers before more is asked for.
  async function* answered(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      yield chunk;
      await flush();
    }
  }

  let rows = 0;
  try {
    for await (const entry of battleRows(answered(), registry, flags.columns)) {
      rows++;
      try {
        results.push(play(entry, registry, flags));
      } catch (error) {
        report(error, `line ${entry.number}: `);
      }
    }
  } finally {
    await flush();
  }
  if (rows === 0)
    throw new WarError("invalid-file", "The batch has no battles: no line but a header, a title or a comment.");
}

function play(entry: Entry, registry: Registry, { seed = 0, json, drawText }: BattleFlags): string {
  const teams = readBattle(entry, registry);
  const result = new Game({ registry, teams, seed }).run();
  if (!json) return `${formatResult(result, { drawText })}\n`;
  // Where teams may be short, one list does not show where the second starts.
  const sides = registry.rules.minTeamSize < registry.rules.teamSize && { teams };
  return jsonLine({ id: entry.cells[entry.header?.name ?? -1], lineup: teams.flat(), ...sides, ...result });
}
