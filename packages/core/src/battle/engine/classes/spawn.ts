import { Action } from "../calls/action.ts";
import type { Fighter } from "../board/fighter.ts";

// Handed over out of band, since a plugin's constructor need not pass arguments on to super().
let waiting: Fighter | undefined;

/** Runs the constructors of a fighter's animal, which can already read its place and numbers. */
export function spawn(fighter: Fighter): void {
  const { battle, chain } = fighter;
  const { isConstructing } = battle;
  battle.isConstructing = true;
  fighter.side.markAlive(fighter);
  const mark = chain.enter(Action.Construct, fighter.instance);
  waiting = fighter;
  try {
    fighter.breed.instantiate();
  } finally {
    waiting = undefined;
    battle.isConstructing = isConstructing;
  }
  chain.leave(mark);
}

/** The fighter whose animal is being made, if a battle is making one. Only the first to ask gets it. */
export function claimSpawning(): Fighter | undefined {
  const fighter = waiting;
  waiting = undefined;
  return fighter;
}
