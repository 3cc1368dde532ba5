// Sixteen battles, from their first turn to the end of the longest.
import {
  and,
  any,
  anyOf,
  CAN_REVIVE,
  get,
  GUARDS,
  HP,
  HP_BEFORE_TURN,
  isZero,
  none,
  or,
  set,
  TEAM,
  without,
} from "./lanes";
import { DETAIL_REASON, DETAIL_TURNS, LANES, MAX_HP, REVIVES } from "./layout";
import { countRevenge } from "./rare";
import { isWipedOut, playTurn, settle } from "./turn";

const MAX_TURNS = 1000;
const STALEMATE_TURNS: i8 = 10;

/**
 * Plays the battles whose animals are seated, in the lanes of `playing`, and returns their winners: 1, 2 or 0.
 * If `details` is not 0, the rest of their results is written there.
 */
export function fight(playing: v128, moves: i32, uses: i32, details: usize): v128 {
  for (let slot = 0; slot < 2 * TEAM; slot++) {
    set(slot, HP, get(slot, MAX_HP));
    set(slot, HP_BEFORE_TURN, get(slot, MAX_HP));
    set(slot, CAN_REVIVE, get(slot, REVIVES));
  }
  if (countRevenge(0)) uses |= GUARDS;
  if (countRevenge(TEAM)) uses |= GUARDS << TEAM;
  if (any(or(anyOf(0, REVIVES), anyOf(TEAM, REVIVES)))) playWithRevivals(playing, moves, uses, details);
  else playWithoutRevivals(playing, moves, uses, details);

  const firstFell = isWipedOut(0);
  const secondFell = isWipedOut(TEAM);
  return or(and(without(secondFell, firstFell), i8x16.splat(1)), and(without(firstFell, secondFell), i8x16.splat(2)));
}

function playWithRevivals(playing: v128, moves: i32, uses: i32, details: usize): void {
  playOut(playing, moves, uses, details, true);
}

function playWithoutRevivals(playing: v128, moves: i32, uses: i32, details: usize): void {
  playOut(playing, moves, uses, details, false);
}

/** @inline */
function playOut(playing: v128, moves: i32, uses: i32, details: usize, revivals: bool): void {
  let firstMoves = moves;
  let secondMoves = moves;
  let idle = none();
  for (let turn = 1; any(playing); turn++) {
    if (turn & 1) firstMoves = playTurn(0, TEAM, playing, firstMoves, uses, revivals);
    else secondMoves = playTurn(TEAM, 0, playing, secondMoves, uses, revivals);
    idle = and(i8x16.sub(idle, playing), isZero(or(settle(0), settle(TEAM))));
    const eliminated = or(isWipedOut(0), isWipedOut(TEAM));
    const stalled = i8x16.eq(idle, i8x16.splat(STALEMATE_TURNS));
    const ended = turn == MAX_TURNS ? playing : and(playing, or(eliminated, stalled));
    if (details && any(ended))
      record(details, ended, turn, without(v128.bitselect(i8x16.splat(1), i8x16.splat(2), stalled), eliminated));
    playing = without(playing, ended);
  }
  if (details) for (let slot = 0; slot < 2 * TEAM; slot++) v128.store(details + slot * LANES, get(slot, HP));
}

/** @inline */
function record(details: usize, ended: v128, turn: i32, reason: v128): void {
  keep(details + DETAIL_REASON * LANES, reason, ended);
  keep(details + DETAIL_TURNS * LANES, i8x16.splat(<i8>turn), ended);
  keep(details + (DETAIL_TURNS + 1) * LANES, i8x16.splat(<i8>(turn >> 8)), ended);
}

/** @inline */
function keep(address: usize, value: v128, mask: v128): void {
  v128.store(address, v128.bitselect(value, v128.load(address), mask));
}
