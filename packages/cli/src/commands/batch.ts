import { formatResult, Game, parseLineup, type Registry } from "@war/core";
import { report } from "../io/failure.ts";
import { LineSplitter, lineTooLong, type Line } from "../io/lines.ts";
import { jsonLine, note, print } from "../io/output.ts";
import { isBlank, isHeader } from "../lineup-file.ts";
import type { BattleFlags } from "./battle.ts";

/** Plays one battle a line as the text arrives. A bad line is reported, and the others still run. */
export async function playBatch(
  chunks: AsyncIterable<string> | string[],
  registry: Registry,
  flags: BattleFlags,
): Promise<void> {
  let isFirst = true;
  const play = ({ number, text }: Line): string => {
    if (text !== undefined && isBlank(text)) return "";
    const mayBeHeader = isFirst;
    isFirst = false;
    try {
      if (text === undefined) throw lineTooLong();
      const teams = parseLineup(text, registry);
      const result = new Game({ registry, teams, seed: flags.seed ?? 0 }).run();
      return flags.json ? jsonLine({ lineup: teams.flat(), ...result }) : `${formatResult(result, flags)}\n`;
    } catch (error) {
      if (!mayBeHeader || text === undefined || !isHeader(text, registry)) report(error, `line ${number}: `);
      else if (process.stderr.isTTY) note(`Line ${number} names no animal, so it is taken as a header.`);
      return "";
    }
  };

  const splitter = new LineSplitter();
  for await (const chunk of chunks) await print(splitter.push(chunk).map(play).join(""));
  await print(splitter.end().map(play).join(""));
}
