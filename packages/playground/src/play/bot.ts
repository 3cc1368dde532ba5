// What the bot does for a player: it suggests moves, and its teams are the opponents.
import type { NamedSlot, Registry } from "@war/core";
import { formatRunEvent, League, type Lessons, type Move, type Run } from "@war/shop";
import { messageOf } from "../page.tsx";
import { afterMove, runOf, type Progress } from "./progress.ts";

/** The bot's move, or none if it would fight, and that in words. Throws if a plugin's bot or a card does. */
export function hintFor(
  progress: Progress,
  registry: Registry,
  lessons: Lessons | undefined,
): { hint?: Move; text: string } {
  const move = new League({ registry, lessons }).bot(runOf(progress, registry));
  if (!move) return { text: "The bot would fight now." };
  // Only the first event is told, since the rest would give away the dice.
  const [deed] = afterMove(progress, registry, move).events;
  return { hint: move, text: `The bot’s move: ${deed ? formatRunEvent(deed) : move.type}` };
}

/** A new league plays one run, so each round's opponent is from another, with all that has been learnt by then. */
export function rivalFor(
  { round, slots }: Run,
  { seed }: Progress,
  registry: Registry,
  lessons: Lessons | undefined,
): { rival: readonly NamedSlot[]; problem?: string } {
  try {
    return { rival: new League({ registry, lessons, seed: seed + round }).rival(round) };
  } catch (error) {
    return { rival: slots, problem: `The bot has no team, so you meet a copy of yours. ${messageOf(error)}` };
  }
}
