// One turn of sixteen battles. A mask says in which lanes something happens. Positions are written out, not looped over,
// so that inlining turns them into constants.
import { removeDeadAnts } from "./ants";
import { attack } from "./attack";
import { anyOf, get, HP, HP_BEFORE_TURN, isZero, MOVES, or, set, Style } from "./lanes";
import { GROUP_ATTACK, HARASS, MARCH, STORM, TSUNAMI } from "./layout";
import { specialMove } from "./moves";

/** `us` and `them` are first slots. Returns `uses`, less the moves that can never fire again. @inline */
export function playTurn(us: i32, them: i32, playing: v128, uses: i32, style: Style): i32 {
  const revivals = style == Style.Reviving;
  if (style == Style.Guarded) removeDeadAnts(them);
  attack(us, them, 0, playing, uses, style);
  attack(us, them, 1, playing, uses, style);
  attack(us, them, 2, playing, uses, style);
  attack(us, them, 3, playing, uses, style);
  attack(us, them, 4, playing, uses, style);
  if (uses < MOVES) return uses;
  return (
    (uses & (MOVES - 1)) |
    specialMove(us, them, HARASS, playing, uses, revivals) |
    specialMove(us, them, TSUNAMI, playing, uses, revivals) |
    specialMove(us, them, MARCH, playing, uses, revivals) |
    specialMove(us, them, GROUP_ATTACK, playing, uses, revivals) |
    specialMove(us, them, STORM, playing, uses, revivals)
  );
}

/** @inline */
export function isWipedOut(team: i32): v128 {
  return isZero(anyOf(team, HP));
}

/** Is not 0 where any of a team's HPs differs from before the turn. Notes them for the next. @inline */
export function takeHpChanges(team: i32): v128 {
  return or(or(or(change(team), change(team + 1)), or(change(team + 2), change(team + 3))), change(team + 4));
}

/** @inline */
function change(slot: i32): v128 {
  const hp = get(slot, HP);
  const difference = v128.xor(hp, get(slot, HP_BEFORE_TURN));
  set(slot, HP_BEFORE_TURN, hp);
  return difference;
}
