import { WarError } from "../errors.ts";
import { Fellowship, membersOf, setMembers } from "./fellowship.ts";
import { guarded, setVitals, type Player, type PlayerClass } from "./player.ts";

/** All that can change in a standalone player. */
export interface Snapshot {
  readonly moral: number;
  readonly health: number;
  readonly state?: unknown;
}

export function snapshot(player: Player): Snapshot {
  const { moral, health } = player;
  // Through JSON, so that the snapshot shares nothing with the player and is just what a file would hold.
  const text = guarded(player, "saveState", () => JSON.stringify(player.saveState()) as string | undefined);
  return text === undefined ? { moral, health } : { moral, health, state: JSON.parse(text) };
}

export function restore(player: Player, { moral, health, state }: Snapshot): Player {
  setVitals(player, moral, health);
  if (state !== undefined) guarded(player, "loadState", () => player.loadState(structuredClone(state)));
  return player;
}

/** An equal player that shares nothing with this one. */
export function copy(player: Player): Player {
  if (player.isFellowship()) return band(player.members.map(copy));
  return restore(new (player.constructor as PlayerClass)(player.name, player.army), snapshot(player));
}

/** These players as one: a Fellowship, unless there is only one. */
export function band([first, second, ...others]: readonly Player[]): Player {
  if (!first) throw new WarError("invalid-player", "A Fellowship with no members left cannot be copied.");
  if (!second) return first;
  const fellowship = new Fellowship(first.army, first, second);
  for (const member of others) fellowship.addPlayer(member);
  return fellowship;
}

/** Returns a function that puts a player, and any members, back as they are now. */
export function checkpoint(player: Player): () => void {
  const members = membersOf(player);
  const saved = members.map((member) => [member, snapshot(member)] as const);
  return () => {
    if (player.isFellowship()) setMembers(player, members);
    for (const [member, state] of saved) restore(member, state);
  };
}
