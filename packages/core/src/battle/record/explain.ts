import { plural, printable } from "../../text.ts";
import type { BattleEvent, Deed } from "./events.ts";
import { checkShape } from "./read-replay.ts";
import { namesIn, type Replay } from "./replay.ts";
import { sentence } from "./sentences.ts";
import { ReplayStepper } from "./stepper.ts";
import { formatBoard, formatResult, type FormatOptions } from "./transcript.ts";

/** A battle in words, piece by piece, for a viewer that shows them beside the events. */
export interface Narration {
  /** For each turn, a sentence for each of its events, or `""` for one that needs none. */
  readonly turns: readonly (readonly string[])[];
  /** Why the battle ended. */
  readonly ending: string;
}

/**
 * Describes every blow in words, with the HP after each turn and the reason for the result. The text ends with a
 * newline.
 *
 * @throws {@link WarError} `invalid-file` if the replay is malformed, and `unsupported-version` for a later release's
 * format.
 */
export function explainBattle(replay: Replay, options: FormatOptions = {}): string {
  const { turns, ending } = narrateBattle(replay);
  const names = namesIn(replay);
  const lines = replay.turns.flatMap((turn, index) => [
    `Turn ${turn.turn}${turn.team ? `: Player ${turn.team} ${turn.events.length > 0 ? "attacks" : "passes"}` : ""}`,
    ...turn.events.flatMap(({ type }, at) => {
      const sentence = turns[index]?.[at];
      return sentence ? [(OPENERS.includes(type) ? "  " : "    ") + sentence] : [];
    }),
    ...formatBoard(turn, names, replay).map((team, side) => `  Player ${side + 1}: ${team}`),
    "",
  ]);
  return [...lines, ending, formatResult(replay.result, options), ""].join("\n");
}

const OPENERS = ["strike", "guard", "held", "special-move", "status-tick"];

/**
 * The sentences of {@link explainBattle}. An animal is named with its player and position: `Dog (P1:0)`.
 *
 * @throws {@link WarError} `invalid-file` if the replay is malformed, and `unsupported-version` for a later release's
 * format.
 */
export function narrateBattle(replay: Replay): Narration {
  const stepper = new ReplayStepper(checkShape(replay));
  const turns = replay.turns.map(({ events }) => {
    const paired = pairStrikes(events);
    return events.map((event) => {
      stepper.apply(event);
      return printable(sentence(event, { stepper, isPaired: paired.has(event) }));
    });
  });
  return { turns, ending: printable(ending(replay)) };
}

/** The strikes that did no harm, and the damage that came of the others. */
function pairStrikes(events: readonly BattleEvent[]): Set<BattleEvent> {
  const paired = new Set<BattleEvent>();
  const open: (BattleEvent & Deed)[] = [];
  for (const event of events) {
    if (event.type === "strike") open.push(event);
    if (event.type !== "unharmed" && (event.type !== "damage" || event.cause !== "attack" || event.overMaxHp)) continue;
    const index = open.findLastIndex(({ source, target }) => source === event.source && target === event.target);
    const [strike] = index < 0 ? [] : open.splice(index);
    if (strike) paired.add(event.type === "damage" ? event : strike);
  }
  return paired;
}

function ending({ result: { winner, reason, turns: count }, setup, start, turns }: Replay): string {
  if (winner !== null) return `All of Player ${3 - winner}'s animals are dead after ${plural(count, "turn")}.`;
  if (reason === "turn-limit") return `Both teams still stand at the limit of ${plural(count, "turn")}.`;
  if (reason === "elimination") return `Both teams fell in the same turn, turn ${count}.`;
  // The record does not say who called a stalemate, but the engine waits for a run of turns that leave the HP alone.
  const totals = [start, ...turns].slice(-setup.stalemateTurns - 1).map(({ hp }) => hp.reduce((a, b) => a + b, 0));
  if (count < setup.stalemateTurns || new Set(totals).size > 1)
    return `Stalemate: the rules call a draw in turn ${count}.`;
  const idle = `${plural(setup.stalemateTurns, "turn")} in a row`;
  const events = turns.slice(-setup.stalemateTurns).flatMap((turn) => turn.events);
  return events.some((event) => event.type === "summon" || ("amount" in event && Boolean(event.amount)))
    ? `Stalemate: ${idle} ended with every HP as the turn had found it.`
    : `Stalemate: no HP changed for ${idle}.`;
}
