import { named, type ArenaEvent } from "./events.ts";
import { Fellowship, MAX_MEMBERS, membersOf, setMembers } from "./fellowship.ts";
import type { Player } from "./player.ts";

export function canMerge(mover: Player, other: Player): boolean {
  return membersOf(mover).length + membersOf(other).length <= MAX_MEMBERS;
}

/** Makes one Fellowship of two allies. A standalone player goes behind a Fellowship; otherwise the mover goes first. */
export function merge(mover: Player, other: Player, events: ArenaEvent[]): Fellowship {
  const [host, guest] = other.isFellowship() && !mover.isFellowship() ? [other, mover] : [mover, other];
  if (!host.isFellowship()) {
    events.push({ type: "form", ...named(mover), other: other.name });
    return new Fellowship(mover.army, mover, other);
  }
  if (guest.isFellowship()) events.push({ type: "merge", ...named(host), other: guest.name });
  else events.push({ type: "join", ...named(guest), other: host.name });
  setMembers(host, [...host.members, ...membersOf(guest)]);
  return host;
}
