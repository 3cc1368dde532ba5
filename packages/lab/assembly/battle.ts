// Sixteen loaded battles, played for some turns.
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
  SKIPPING,
  without,
} from "./lanes";
import { BY_STALEMATE, BY_TURN_LIMIT, MAX_HP, MAX_TURNS, REVIVES, STALEMATE_TURNS, TEAM } from "./layout";
import { isUsed, uses } from "./loading";
import { firstTurn, secondTurn } from "./styles";
import { isWipedOut, takeHpChanges } from "./turn";

/** A stalemate would last for ever, so noticing it late changes only the turn count. By this turn few battles are left. */
const FIRST_STALEMATE_CHECK = 28;

/** Gives the loaded battles their state before the first turn. */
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
export function playTurns(playing: v128, played: i32, last: i32, alike: bool, wantsEndings: bool): v128 {
  const checksEndings = wantsEndings || played >= FIRST_STALEMATE_CHECK;
  if (checksEndings) {
    takeHpChanges(0);
    takeHpChanges(TEAM);
  }
  // Only the styles from `Skipping` up leave a drawn battle alone.
  const styleBit = alike || checksEndings ? SKIPPING : 0;
  let first = uses(0) | styleBit | (countRevenge(TEAM) ? GUARDS : 0);
  let second = uses(TEAM) | styleBit | (countRevenge(0) ? GUARDS : 0);
  const revivals = isUsed(REVIVES) && any(or(anyOf(0, CAN_REVIVE), anyOf(TEAM, CAN_REVIVE)));
  for (let turn = played + 1; turn <= last && any(playing); turn++) {
    if (turn & 1) first = firstTurn(playing, first, revivals);
    else second = secondTurn(playing, second, revivals);
    const eliminated = or(isWipedOut(0), isWipedOut(TEAM));
    playing = without(playing, checksEndings ? checkEndings(playing, eliminated, turn) : eliminated);
  }
  return playing;
}

/** 1, 2, or 0 for a draw. @inline */
export function winners(): v128 {
  const firstFell = isWipedOut(0);
  const secondFell = isWipedOut(TEAM);
  return or(and(without(secondFell, firstFell), i8x16.splat(1)), and(without(firstFell, secondFell), i8x16.splat(2)));
}

/** Applies every rule that ends a battle. Returns the lanes that end with this turn, and notes why and when. @inline */
function checkEndings(playing: v128, eliminated: v128, turn: i32): v128 {
  const idle = and(i8x16.sub(get(BATTLE, IDLE), playing), isZero(or(takeHpChanges(0), takeHpChanges(TEAM))));
  set(BATTLE, IDLE, idle);
  const stalled = i8x16.eq(idle, i8x16.splat(<i8>STALEMATE_TURNS));
  const ended = turn == MAX_TURNS ? playing : and(playing, or(eliminated, stalled));
  setInLanes(
    ENDING,
    without(v128.bitselect(i8x16.splat(<i8>BY_STALEMATE), i8x16.splat(<i8>BY_TURN_LIMIT), stalled), eliminated),
    ended,
  );
  setInLanes(ENDING + 1, i8x16.splat(<i8>turn), ended);
  setInLanes(ENDING + 2, i8x16.splat(<i8>(turn >> 8)), ended);
  return ended;
}

/** @inline */
function setInLanes(field: i32, value: v128, mask: v128): void {
  set(BATTLE, field, v128.bitselect(value, get(BATTLE, field), mask));
}
