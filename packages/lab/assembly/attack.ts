// One animal's attack, with the revenge it draws.
import { removeDeadAnt } from "./ants";
import {
  AFTER_EFFECTS,
  and,
  any,
  AVENGES,
  BLOW,
  BREATH,
  FRENZY,
  FRENZY_BITS,
  get,
  healed,
  HEALS_FIRST,
  HP,
  hurt,
  isZero,
  none,
  or,
  plus,
  REVENGE,
  set,
  Style,
  without,
  wounded,
} from "./lanes";
import {
  AIMS,
  ANT_REVENGE,
  BREATHES,
  FRENZY_AT,
  HEAL_AFTER_RECOIL,
  HEAL_BEFORE_RECOIL,
  PIERCES,
  RECOIL,
  TEAM,
} from "./layout";
import { avengeOneByOne } from "./rare";

/** @inline */
export function attack(us: i32, them: i32, position: i32, playing: v128, uses: i32, style: Style): void {
  const me = us + position;
  const before = get(me, HP);
  const skips = style >= Style.Skipping;
  // Once a team has fallen no blow lands. Not waiting to hear where that is lets the processor overlap two turns.
  const acts = skips ? without(playing, isZero(before)) : v128.not(isZero(before));
  const revivals = style == Style.Reviving;
  if (skips && !any(acts)) return;
  const revenge =
    !skips || revivals || uses & ((BREATH | FRENZY) << position)
      ? strikeInFull(me, them, position, acts, before, style)
      : strikePlainly(me, them, position, acts, style);

  let hp = revivals ? get(me, HP) : i8x16.sub_sat_u(before, without(revenge, get(me, PIERCES)));
  if (!skips || uses & (AFTER_EFFECTS << position)) {
    if (style >= Style.Guarded && uses & HEALS_FIRST) hp = healed(me, hp, and(playing, get(me, HEAL_BEFORE_RECOIL)));
    hp = wounded(me, hp, and(playing, get(me, RECOIL)), revivals);
    hp = healed(me, hp, and(playing, get(me, HEAL_AFTER_RECOIL)));
  }
  set(me, HP, hp);
}

/** The Position Rule, where no lane breathes or is frenzied. `seeking` is where no nearer enemy was alive. @inline */
function strikePlainly(me: i32, them: i32, position: i32, acts: v128, style: Style): v128 {
  const aims = and(acts, get(me, AIMS));
  const facing = hpAt(them, position);
  const seeking = past(aims, position, facing);
  let revenge = strike(me, them, position, facing, aims, none(), false, style);
  if (any(seeking)) {
    const lower = hpAt(them, position - 1);
    const higher = hpAt(them, position + 1);
    const above = past(seeking, position - 1, lower);
    const far = past(above, position + 1, higher);
    revenge = or(revenge, strike(me, them, position - 1, lower, seeking, none(), false, style));
    revenge = or(revenge, strike(me, them, position + 1, higher, above, none(), false, style));
    if (any(far)) revenge = or(revenge, strikeFar(me, them, position, far, none(), false, style));
  }
  return revenge;
}

/** Breaths and single blows together. They land from the lowest position up, as a breath's must. @inline */
function strikeInFull(me: i32, them: i32, position: i32, acts: v128, hp: v128, style: Style): v128 {
  const mayFrenzy = style != Style.Calm;
  const frenzied = mayFrenzy ? i8x16.le_u(hp, get(me, FRENZY_AT)) : none();
  const breathes = and(acts, get(me, BREATHES));
  const aims = and(acts, get(me, AIMS));
  const lower = hpAt(them, position - 1);
  const facing = hpAt(them, position);
  const higher = hpAt(them, position + 1);
  const below = past(aims, position, facing);
  const above = past(below, position - 1, lower);
  const far = past(above, position + 1, higher);
  let revenge = strike(me, them, position - 1, lower, or(breathes, below), frenzied, mayFrenzy, style);
  revenge = plus(revenge, strike(me, them, position, facing, or(breathes, aims), frenzied, mayFrenzy, style));
  revenge = plus(revenge, strike(me, them, position + 1, higher, or(breathes, above), frenzied, mayFrenzy, style));
  if (style >= Style.Skipping && !any(far)) return revenge;
  return or(revenge, strikeFar(me, them, position, far, frenzied, mayFrenzy, style));
}

/** The rest of the Position Rule: two, three and four positions away, the lower first. @inline */
function strikeFar(
  me: i32,
  them: i32,
  position: i32,
  seeking: v128,
  frenzied: v128,
  mayFrenzy: bool,
  style: Style,
): v128 {
  const outwards = position < 2 ? 1 : -1;
  const first = position + 2 * outwards;
  const second = position == 2 ? TEAM - 1 : first + outwards;
  const third = position == 0 || position == TEAM - 1 ? second + outwards : -1;
  let hp = hpAt(them, first);
  let revenge = strike(me, them, first, hp, seeking, frenzied, mayFrenzy, style);
  seeking = past(seeking, first, hp);
  hp = hpAt(them, second);
  revenge = or(revenge, strike(me, them, second, hp, seeking, frenzied, mayFrenzy, style));
  if (third < 0) return revenge;
  return or(revenge, strike(me, them, third, hpAt(them, third), past(seeking, second, hp), frenzied, mayFrenzy, style));
}

/** @inline */
function isPosition(position: i32): bool {
  return position >= 0 && position < TEAM;
}

/** @inline */
function hpAt(team: i32, position: i32): v128 {
  return isPosition(position) ? get(team + position, HP) : none();
}

/** The lanes of `seeking` that find nobody alive at a position, whose HP is given. @inline */
function past(seeking: v128, position: i32, hp: v128): v128 {
  return isPosition(position) ? and(seeking, isZero(hp)) : seeking;
}

/**
 * A blow in the lanes of `mask`; on the dead it does nothing. Returns the revenge, unless it had to be taken at once.
 * @inline
 */
function strike(
  me: i32,
  them: i32,
  position: i32,
  before: v128,
  mask: v128,
  frenzied: v128,
  mayFrenzy: bool,
  style: Style,
): v128 {
  if (!isPosition(position)) return none();
  const target = them + position;
  const calm = get(me, BLOW + position);
  const blow = mayFrenzy ? v128.xor(calm, and(frenzied, get(me, FRENZY_BITS + position))) : calm;
  const hp = wounded(target, before, and(mask, blow), style == Style.Reviving);
  set(target, HP, hp);
  const dead = isZero(hp);
  const survived = without(mask, dead);
  if (style == Style.Reviving) {
    // An attacker can revive between two blows of revenge, so they cannot be added up.
    const provoked = without(survived, get(me, PIERCES));
    if (any(and(provoked, get(target, ANT_REVENGE)))) avengeOneByOne(me, them, position, provoked);
    else hurt(me, and(provoked, get(target, REVENGE)), true);
    return none();
  }
  const revenge = and(survived, get(target, REVENGE));
  if (style == Style.Guarded && any(and(dead, get(target, AVENGES)))) removeDeadAnt(them, position);
  return revenge;
}
