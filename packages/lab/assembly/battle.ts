// Sixteen seated battles, played for some turns.
import { countRevenge } from "./ants";
import {
  and,
  any,
  anyOf,
  BATTLE,
  CAN_REVIVE,
  ENDING,
  get,
  GUARDS,
  HP,
  IDLE,
  isZero,
  none,
  or,
  set,
  SPARING,
  TEAM,
  without,
} from "./lanes";
import { MAX_HP, REVIVES } from "./layout";
import { isUsed, uses } from "./seating";
import { firstTurn, secondTurn } from "./styles";
import { isWipedOut, settle } from "./turn";

const MAX_TURNS = 1000;
const STALEMATE_TURNS: i8 = 10;
/** A stalemate would last for ever, so noticing it late changes only the turn count. By this turn few battles are left. */
const PATIENCE = 28;

/** Gives the seated battles their state before the first turn. */
export function begin(): void {
  beginTeam(0);
  beginTeam(TEAM);
  if (isUsed(REVIVES)) for (let slot = 0; slot < 2 * TEAM; slot++) set(slot, CAN_REVIVE, get(slot, REVIVES));
  set(BATTLE, IDLE, none());
}

/** @inline */
function beginTeam(team: i32): void {
  set(team, HP, get(team, MAX_HP));
  set(team + 1, HP, get(team + 1, MAX_HP));
  set(team + 2, HP, get(team + 2, MAX_HP));
  set(team + 3, HP, get(team + 3, MAX_HP));
  set(team + 4, HP, get(team + 4, MAX_HP));
}

/**
 * Plays the turns after `played`, up to `last`, in the lanes of `playing`. Returns the lanes that are not over.
 * `alike` says that the lanes hold much the same battle. Only with `wantsEndings` are the `ENDING` fields exact.
 */
export function fight(playing: v128, played: i32, last: i32, alike: bool, wantsEndings: bool): v128 {
  const judged = wantsEndings || played >= PATIENCE;
  if (judged) {
    settle(0);
    settle(TEAM);
  }
  // Only a sparing turn leaves a drawn battle alone.
  const manner = alike || judged ? SPARING : 0;
  let first = uses(0) | manner | (countRevenge(TEAM) ? GUARDS : 0);
  let second = uses(TEAM) | manner | (countRevenge(0) ? GUARDS : 0);
  const revivals = isUsed(REVIVES) && any(or(anyOf(0, CAN_REVIVE), anyOf(TEAM, CAN_REVIVE)));
  for (let turn = played + 1; turn <= last && any(playing); turn++) {
    if (turn & 1) first = firstTurn(playing, first, revivals);
    else second = secondTurn(playing, second, revivals);
    const eliminated = or(isWipedOut(0), isWipedOut(TEAM));
    playing = without(playing, judged ? judge(playing, eliminated, turn) : eliminated);
  }
  return playing;
}

/** 1, 2, or 0 for a draw. */
/** @inline */
export function winners(): v128 {
  const firstFell = isWipedOut(0);
  const secondFell = isWipedOut(TEAM);
  return or(and(without(secondFell, firstFell), i8x16.splat(1)), and(without(firstFell, secondFell), i8x16.splat(2)));
}

/** Applies every rule that ends a battle. Returns the lanes that end with this turn, and notes why and when. */
/** @inline */
function judge(playing: v128, eliminated: v128, turn: i32): v128 {
  const idle = and(i8x16.sub(get(BATTLE, IDLE), playing), isZero(or(settle(0), settle(TEAM))));
  set(BATTLE, IDLE, idle);
  const stalled = i8x16.eq(idle, i8x16.splat(STALEMATE_TURNS));
  const ended = turn == MAX_TURNS ? playing : and(playing, or(eliminated, stalled));
  keep(ENDING, without(v128.bitselect(i8x16.splat(1), i8x16.splat(2), stalled), eliminated), ended);
  keep(ENDING + 1, i8x16.splat(<i8>turn), ended);
  keep(ENDING + 2, i8x16.splat(<i8>(turn >> 8)), ended);
  return ended;
}

/** @inline */
function keep(field: i32, value: v128, mask: v128): void {
  set(BATTLE, field, v128.bitselect(value, get(BATTLE, field), mask));
}
