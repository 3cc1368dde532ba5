import { explainBattle, formatTranscript, recordBattle } from "@war/core";
import { writePage } from "../io/html.ts";
import { print, printJson } from "../io/output.ts";
import { openSource, readGivenBattle } from "../lineups/source.ts";
import { loadRegistry, type PluginFlags } from "../registry.ts";
import { playBatch } from "./batch.ts";

export interface BattleFlags extends PluginFlags {
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly batch?: boolean;
  readonly columns?: readonly string[];
  readonly html?: string;
  readonly drawText?: string;
  readonly seed?: number;
}

export async function battle(args: readonly string[], flags: BattleFlags): Promise<void> {
  const registry = await loadRegistry(flags);
  const source = openSource(args, registry);
  if (flags.batch) return playBatch(source.chunks, registry, flags);

  const given = await readGivenBattle(source, registry, flags.seed, flags.columns);
  const replay = given.form === "replay" ? given.replay : recordBattle(given.game);
  if (flags.html !== undefined) writePage("replay", flags.html, replay);
  if (flags.json) await printJson(replay);
  else await print((flags.explain ? explainBattle : formatTranscript)(replay, { drawText: flags.drawText }));
}
