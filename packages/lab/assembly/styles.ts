// A turn, compiled for each side and style. These are real calls: one function with all ten takes minutes to build.
import { FRENZY, GUARDS, HEALS_FIRST, SKIPPING, Style } from "./lanes";
import { TEAM } from "./layout";
import { playTurn } from "./turn";

const ANY_FRENZY = FRENZY * ((1 << TEAM) - 1);

/** @inline */
export function firstTurn(playing: v128, uses: i32, revivals: bool): i32 {
  if (revivals) return firstReviving(playing, uses);
  if (uses & (GUARDS | HEALS_FIRST)) return firstGuarded(playing, uses);
  if (uses & SKIPPING) return firstSkipping(playing, uses);
  return uses & ANY_FRENZY ? firstFrenzied(playing, uses) : firstCalm(playing, uses);
}

/** @inline */
export function secondTurn(playing: v128, uses: i32, revivals: bool): i32 {
  if (revivals) return secondReviving(playing, uses);
  if (uses & (GUARDS | HEALS_FIRST)) return secondGuarded(playing, uses);
  if (uses & SKIPPING) return secondSkipping(playing, uses);
  return uses & ANY_FRENZY ? secondFrenzied(playing, uses) : secondCalm(playing, uses);
}

function firstCalm(playing: v128, uses: i32): i32 {
  return playTurn(0, TEAM, playing, uses, Style.Calm);
}

function firstFrenzied(playing: v128, uses: i32): i32 {
  return playTurn(0, TEAM, playing, uses, Style.Frenzied);
}

function firstSkipping(playing: v128, uses: i32): i32 {
  return playTurn(0, TEAM, playing, uses, Style.Skipping);
}

function firstGuarded(playing: v128, uses: i32): i32 {
  return playTurn(0, TEAM, playing, uses, Style.Guarded);
}

function firstReviving(playing: v128, uses: i32): i32 {
  return playTurn(0, TEAM, playing, uses, Style.Reviving);
}

function secondCalm(playing: v128, uses: i32): i32 {
  return playTurn(TEAM, 0, playing, uses, Style.Calm);
}

function secondFrenzied(playing: v128, uses: i32): i32 {
  return playTurn(TEAM, 0, playing, uses, Style.Frenzied);
}

function secondSkipping(playing: v128, uses: i32): i32 {
  return playTurn(TEAM, 0, playing, uses, Style.Skipping);
}

function secondGuarded(playing: v128, uses: i32): i32 {
  return playTurn(TEAM, 0, playing, uses, Style.Guarded);
}

function secondReviving(playing: v128, uses: i32): i32 {
  return playTurn(TEAM, 0, playing, uses, Style.Reviving);
}
