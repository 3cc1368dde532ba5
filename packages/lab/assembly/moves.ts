// The special moves.
import { and, any, get, heal, hurt, living, or, plus } from "./lanes";
import { DEALS, GROUP_ATTACK, HARASS, LEADS, MARCH, MEMBER, SIDE_EFFECT, TSUNAMI } from "./layout";
import { marchHealing, volleyOneByOne } from "./rare";

/** Returns the move's bit if it fired anywhere. Families only shrink, so a move that fires nowhere never will again. */
export function specialMove(us: i32, them: i32, move: i32, needs: i8, playing: v128, moves: i32, revivals: bool): i32 {
  if (!(moves & (1 << move))) return 0;
  // A flag is −1, so this is minus the count.
  const count = i8x16.add(
    i8x16.add(
      i8x16.add(living(us, MEMBER + move), living(us + 1, MEMBER + move)),
      i8x16.add(living(us + 2, MEMBER + move), living(us + 3, MEMBER + move)),
    ),
    living(us + 4, MEMBER + move),
  );
  let fires = and(playing, i8x16.lt_s(count, i8x16.splat(1 - needs)));
  if (move == GROUP_ATTACK)
    fires = and(fires, or(or(or(leads(us), leads(us + 1)), or(leads(us + 2), leads(us + 3))), leads(us + 4)));
  if (!any(fires)) return 0;

  if (revivals) volleyOneByOne(us, them, DEALS + move, fires);
  else volley(us, them, DEALS + move, fires);
  if (move == MARCH) marchHealing(us, fires);
  if (move == HARASS || move == TSUNAMI) {
    sideEffect(us, move, fires, revivals);
    sideEffect(us + 1, move, fires, revivals);
    sideEffect(us + 2, move, fires, revivals);
    sideEffect(us + 3, move, fires, revivals);
    sideEffect(us + 4, move, fires, revivals);
  }
  return 1 << move;
}

function leads(slot: i32): v128 {
  return and(living(slot, LEADS), get(slot, MEMBER + GROUP_ATTACK));
}

/** With nobody to revive in between, all the members' blows land as one. */
function volley(us: i32, them: i32, field: i32, fires: v128): void {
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

function sideEffect(slot: i32, move: i32, fires: v128, revivals: bool): void {
  const amount = and(fires, get(slot, SIDE_EFFECT + move));
  if (move == HARASS) heal(slot, amount);
  else hurt(slot, amount, revivals);
}
