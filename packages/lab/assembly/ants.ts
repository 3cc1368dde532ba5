// Keeps each slot's revenge in step with the living ants that guard it, so that a blow need not count them.
import { and, any, AVENGES, get, isDead, living, or, plus, REVENGE, set, without } from "./lanes";
import { ANT, ANT_REVENGE, REVENGE_AFTER_ANTS, REVENGE_BEFORE_ANTS, TEAM } from "./layout";
import { addAnts } from "./rare";

/** Works out each slot's whole revenge. Returns whether any lane has a living ant with somebody to avenge. @inline */
export function countRevenge(team: i32): bool {
  const guards = plus(
    plus(
      plus(get(team, ANT_REVENGE), get(team + 1, ANT_REVENGE)),
      plus(get(team + 2, ANT_REVENGE), get(team + 3, ANT_REVENGE)),
    ),
    get(team + 4, ANT_REVENGE),
  );
  const avengers = or(
    or(
      or(markAvenger(team, guards), markAvenger(team + 1, guards)),
      or(markAvenger(team + 2, guards), markAvenger(team + 3, guards)),
    ),
    markAvenger(team + 4, guards),
  );
  if (any(avengers)) addAnts(team);
  return any(avengers);
}

/** @inline */
function markAvenger(slot: i32, guards: v128): v128 {
  const avenges = without(living(slot, ANT), i8x16.eq(guards, get(slot, ANT_REVENGE)));
  set(slot, AVENGES, avenges);
  set(slot, REVENGE, or(get(slot, REVENGE_BEFORE_ANTS), get(slot, REVENGE_AFTER_ANTS)));
  return avenges;
}

/** Notices the ants of a team that have died by anything but a blow. @inline */
export function removeDeadAnts(team: i32): void {
  if (
    any(
      or(
        or(or(isDeadAvenger(team), isDeadAvenger(team + 1)), or(isDeadAvenger(team + 2), isDeadAvenger(team + 3))),
        isDeadAvenger(team + 4),
      ),
    )
  ) {
    for (let position = 0; position < TEAM; position++) removeDeadAnt(team, position);
  }
}

/** Takes a dead ant's share out of its allies' revenge. Its own no longer matters. @inline */
export function removeDeadAnt(team: i32, position: i32): void {
  const lost = isDeadAvenger(team + position);
  set(team + position, AVENGES, without(get(team + position, AVENGES), lost));
  loseAvenger(team, lost);
  loseAvenger(team + 1, lost);
  loseAvenger(team + 2, lost);
  loseAvenger(team + 3, lost);
  loseAvenger(team + 4, lost);
}

/** @inline */
function loseAvenger(slot: i32, lost: v128): void {
  set(slot, REVENGE, i8x16.sub(get(slot, REVENGE), and(lost, get(slot, ANT_REVENGE))));
}

/** @inline */
function isDeadAvenger(slot: i32): v128 {
  return and(isDead(slot), get(slot, AVENGES));
}
