// One turn of sixteen battles. A mask says in which lanes something happens. Positions are written out, not looped over,
// so that inlining turns them into constants.
import { attack, mournAnts } from "./attack";
import { anyOf, get, GUARDS, HP, HP_BEFORE_TURN, isZero, or, set } from "./lanes";
import { GROUP_ATTACK, HARASS, MARCH, STORM, TSUNAMI } from "./layout";
import { specialMove } from "./moves";

/** `us` and `them` are first slots. Returns which of `moves`, as bits, can still fire in a later turn. */
export function playTurn(us: i32, them: i32, playing: v128, moves: i32, uses: i32, revivals: bool): i32 {
  if (!revivals && uses & (GUARDS << them)) mournAnts(them);
  attack(us, them, 0, playing, uses, revivals);
  attack(us, them, 1, playing, uses, revivals);
  attack(us, them, 2, playing, uses, revivals);
  attack(us, them, 3, playing, uses, revivals);
  attack(us, them, 4, playing, uses, revivals);
  if (moves == 0) return 0;
  return (
    specialMove(us, them, HARASS, 3, playing, moves, revivals) |
    specialMove(us, them, TSUNAMI, 3, playing, moves, revivals) |
    specialMove(us, them, MARCH, 5, playing, moves, revivals) |
    specialMove(us, them, GROUP_ATTACK, 2, playing, moves, revivals) |
    specialMove(us, them, STORM, 3, playing, moves, revivals)
  );
}

export function isWipedOut(team: i32): v128 {
  return isZero(anyOf(team, HP));
}

/** Is not 0 where any of a team's HPs differs from before the turn. Notes them for the next. */
export function settle(team: i32): v128 {
  return or(or(or(change(team), change(team + 1)), or(change(team + 2), change(team + 3))), change(team + 4));
}

function change(slot: i32): v128 {
  const hp = get(slot, HP);
  const difference = v128.xor(hp, get(slot, HP_BEFORE_TURN));
  set(slot, HP_BEFORE_TURN, hp);
  return difference;
}
