import { checkOptions } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { printable, show } from "../../text.ts";
import type { BattleResult } from "./events.ts";
import { checkShape } from "./read-replay.ts";
import { namesIn, type Board, type Replay } from "./replay.ts";

/** How a battle is put into words. */
export interface FormatOptions {
  /** The last line of a draw. The default is `Draw!`. */
  readonly drawText?: string | undefined;
}

/**
 * The transcript that `war battle` prints: the HP of every animal after each turn, and then the result. The text ends
 * with a newline.
 *
 * @throws {@link WarError} `invalid-file` if the replay is malformed, and `unsupported-version` for a later release's
 * format.
 */
export function formatTranscript(replay: Replay, options: FormatOptions = {}): string {
  const names = namesIn(checkShape(replay));
  const turns = replay.turns.map((turn) => {
    const [first = "", second = ""] = formatBoard(turn, names, replay);
    return `Turn ${turn.turn}${turn.team ? ` Player ${turn.team} attacks` : ""}:\nPlayer 1\n${first} \nPlayer 2\n${second} \n`;
  });
  return `${turns.join("")}${formatResult(replay.result, options)}\n`;
}

/** A transcript's last line, without the newline: `Player 1 Wins!`, `Player 2 Wins!` or `Draw!`. */
export function formatResult({ winner }: BattleResult, options: FormatOptions = {}): string {
  checkOptions("A formatter", options, ["drawText"]);
  const { drawText = "Draw!" } = options;
  if (typeof drawText !== "string")
    throw new WarError("invalid-argument", `drawText must be text, not ${show(drawText)}.`);
  return winner === null ? drawText : `Player ${winner} Wins!`;
}

export function formatBoard(
  { occupants, hp }: Board,
  names: Map<number | null, string>,
  { closeRanks }: Replay,
): string[] {
  const cells = occupants.map((instance, index) =>
    closeRanks && instance === null ? "" : `${printable(names.get(instance) ?? "Empty")}:${hp[index] || "DEAD"}`,
  );
  const teamSize = cells.length / 2;
  return [cells.slice(0, teamSize), cells.slice(teamSize)].map((team) => team.filter(Boolean).join(" ") || "Nobody");
}
