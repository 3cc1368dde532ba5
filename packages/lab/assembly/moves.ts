// The special moves.
import { and, any, get, heal, hurt, living, MOVES, or, plus } from "./lanes";
import { DEALS, GROUP_ATTACK, HARASS, LEADS, MARCH, MEMBER, membersNeeded, SIDE_EFFECT, TSUNAMI } from "./layout";
import { hitAllEnemiesOneByOne, marchHealing } from "./rare";

/**
 * Returns the move's bit if it fired anywhere. Families only shrink, so a move that fires nowhere never will again.
 * @inline
 */
export function specialMove(us: i32, them: i32, move: i32, playing: v128, uses: i32, revivals: bool): i32 {
  if (!(uses & (MOVES << move))) return 0;
  const member = MEMBER + move;
  let fires = and(
    playing,
    hasEnoughMembers(
      move,
      living(us, member),
      living(us + 1, member),
      living(us + 2, member),
      living(us + 3, member),
      living(us + 4, member),
    ),
  );
  if (move == GROUP_ATTACK)
    fires = and(fires, or(or(or(leads(us), leads(us + 1)), or(leads(us + 2), leads(us + 3))), leads(us + 4)));
  if (!any(fires)) return 0;

  if (revivals) hitAllEnemiesOneByOne(us, them, DEALS + move, fires);
  else hitAllEnemies(us, them, DEALS + move, fires);
  if (move == MARCH) marchHealing(us, fires);
  if (move == HARASS || move == TSUNAMI) {
    sideEffect(us, move, fires, revivals);
    sideEffect(us + 1, move, fires, revivals);
    sideEffect(us + 2, move, fires, revivals);
    sideEffect(us + 3, move, fires, revivals);
    sideEffect(us + 4, move, fires, revivals);
  }
  return MOVES << move;
}

/** The lanes in which enough of five flags are set for a move. @inline */
export function hasEnoughMembers(move: i32, a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  const needs = <i8>membersNeeded(move);
  // A flag is −1, so the sum is minus the count.
  return i8x16.lt_s(i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), e), i8x16.splat(1 - needs));
}

/** @inline */
function leads(slot: i32): v128 {
  return and(living(slot, LEADS), get(slot, MEMBER + GROUP_ATTACK));
}

/** With nobody to revive in between, all the members' blows land as one. @inline */
function hitAllEnemies(us: i32, them: i32, field: i32, fires: v128): void {
  const sum = plus(
    plus(plus(living(us, field), living(us + 1, field)), plus(living(us + 2, field), living(us + 3, field))),
    living(us + 4, field),
  );
  const damage = and(fires, sum);
  hurt(them, damage, false);
  hurt(them + 1, damage, false);
  hurt(them + 2, damage, false);
  hurt(them + 3, damage, false);
  hurt(them + 4, damage, false);
}

/** @inline */
function sideEffect(slot: i32, move: i32, fires: v128, revivals: bool): void {
  const amount = and(fires, get(slot, SIDE_EFFECT + move));
  if (move == HARASS) heal(slot, amount);
  else hurt(slot, amount, revivals);
}
