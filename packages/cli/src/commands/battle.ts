import { explainBattle, formatTranscript, Game, readReplay, recordBattle, type Registry, type Replay } from "@war/core";
import { existsSync } from "node:fs";
import { writePage } from "../io/html.ts";
import { collectText, MAX_STORED_MEGABYTES, readChunks, sourceName } from "../io/input.ts";
import { parseJson } from "../io/json.ts";
import { LineSplitter, lineTooLong } from "../io/lines.ts";
import { note, print, printJson } from "../io/output.ts";
import { asWritten } from "../lineups/entry.ts";
import { readLineup } from "../lineups/single.ts";
import { loadRegistry, type PluginFlags } from "../registry.ts";
import { playBatch } from "./batch.ts";

export interface BattleFlags extends PluginFlags {
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly batch?: boolean;
  readonly html?: string;
  readonly drawText?: string;
  readonly seed?: number;
}

const MAX_LINEUP_MEGABYTES = 1;

export async function battle(args: readonly string[], flags: BattleFlags): Promise<void> {
  const registry = await loadRegistry(flags);
  const path = fileIn(args, registry);
  if (path === "-" && process.stdin.isTTY)
    note("Type ten animals, then press Enter and Ctrl-D. `war list` shows them.");
  const chunks = path === undefined ? [args.map((arg) => asWritten(arg, registry)).join(" ")] : readChunks(path);
  if (flags.batch) return playBatch(chunks, registry, flags);

  const replay = await obtainReplay(chunks, path ?? "the arguments", registry, flags.seed ?? 0);
  if (flags.html !== undefined) writePage("replay", flags.html, replay);
  if (flags.json) await printJson(replay);
  else await print((flags.explain ? explainBattle : formatTranscript)(replay, flags));
}

/** The file that the arguments name, unless they are the animals themselves. */
function fileIn(args: readonly string[], registry: Registry): string | undefined {
  const [only = "-", ...others] = args;
  if (others.length > 0) return undefined;
  if (existsSync(only) || /[/\\]|\.[a-z]+$/i.test(only)) return only;
  return /[\s,;]|^\d+$/.test(only) || registry.findAnimal(only) ? undefined : only;
}

/** Opens a stored replay, or plays the line-up. */
async function obtainReplay(
  chunks: AsyncIterable<string> | string[],
  path: string,
  registry: Registry,
  seed: number,
): Promise<Replay> {
  const splitter = new LineSplitter();
  let isJson: boolean | undefined;
  async function* checked(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      isJson ??= chunk.trim() ? chunk.trimStart().startsWith("{") : undefined;
      if (!isJson && splitter.push(chunk).some(({ text }) => text === undefined)) throw lineTooLong();
      yield chunk;
    }
  }
  const text = await collectText(checked(), path, () => (isJson ? MAX_STORED_MEGABYTES : MAX_LINEUP_MEGABYTES));
  if (isJson) return readReplay(await parseJson(text, sourceName(path)));
  return recordBattle(new Game({ registry, teams: readLineup(text, registry), seed }));
}
