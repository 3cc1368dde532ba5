// A battle is copied by playing it again, which restores a plugin's private fields with no help from the plugin.
import { whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { printable } from "../../text.ts";
import { firstDifference, snapshotOf, type Snapshot } from "../record/snapshot.ts";
import { Match } from "./match.ts";
import { editedError } from "./setup/plan.ts";

/** A point in a battle, by which a copy can be checked. */
export interface Checkpoint {
  readonly board: Snapshot;
  /** How many random numbers had been drawn since the last seed. */
  readonly draws: number;
}

export function checkpointOf(match: Match): Checkpoint {
  match.requireRest();
  return { board: snapshotOf(match), draws: match.battle.dice.draws };
}

/** Plays on to a checkpoint's turn. Returns how the battle then differs from it, if it does. */
export function playTo(match: Match, { board, draws }: Checkpoint): string | undefined {
  while (match.battle.turn < board.turn && !match.result) match.playTurn();
  const difference = firstDifference(board, snapshotOf(match));
  if (difference) return printable(difference);
  const drawn = match.battle.dice.draws;
  return drawn === draws ? undefined : `it has drawn ${drawn} random numbers, where it had drawn ${draws}`;
}

/** Plays `copy`, which has the same plan, to where `original` stands, and refuses it unless it is then the same. */
export function catchUp(copy: Match, original: Match): void {
  const checkpoint = checkpointOf(original);
  if (original.wasEdited) throw editedError();
  const difference = playTo(copy, checkpoint);
  if (!difference) return;
  const causes = "It was changed from outside, or a plugin uses dice of its own or keeps state outside its animals.";
  throw new WarError("plugin-error", `This battle does not repeat: played again, ${difference}. ${causes}`);
}

export function forkMatch(original: Match, seed: number | undefined): Match {
  if (seed !== undefined) whole("invalid-argument", "seed", seed);
  const copy = new Match(original.plan);
  catchUp(copy, original);
  if (seed !== undefined) copy.reseed(seed);
  return copy;
}
