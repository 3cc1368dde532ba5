// One animal's attack, with the revenge it draws.
import {
  AFTER_EFFECTS,
  and,
  any,
  AVENGES,
  BLOW,
  BREATH_OR_FRENZY,
  FRENZY_BITS,
  get,
  GUARDS,
  healed,
  HEALS_FIRST,
  HP,
  hurt,
  isDead,
  isZero,
  none,
  or,
  plus,
  REVENGE,
  set,
  TEAM,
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
} from "./layout";
import { avengeOneByOne } from "./rare";

export function attack(us: i32, them: i32, position: i32, playing: v128, uses: i32, revivals: bool): void {
  const me = us + position;
  const before = get(me, HP);
  const acts = without(playing, isZero(before));
  if (!any(acts)) return;
  const mourns = (uses & (GUARDS << them)) != 0;
  const revenge =
    uses & (BREATH_OR_FRENZY << me)
      ? strikeInFull(me, them, position, acts, i8x16.le_u(before, get(me, FRENZY_AT)), mourns, revivals)
      : strikePlainly(me, them, position, acts, mourns, revivals);

  let hp = revivals ? get(me, HP) : i8x16.sub_sat_u(before, without(revenge, get(me, PIERCES)));
  if (uses & (AFTER_EFFECTS << me)) {
    if (uses & HEALS_FIRST) hp = healed(me, hp, and(acts, get(me, HEAL_BEFORE_RECOIL)));
    hp = wounded(me, hp, and(acts, get(me, RECOIL)), revivals);
    hp = healed(me, hp, and(acts, get(me, HEAL_AFTER_RECOIL)));
  }
  set(me, HP, hp);
}

/** The Position Rule, where no lane breathes or is frenzied. `seeking` is where no nearer enemy was alive. */
function strikePlainly(me: i32, them: i32, position: i32, acts: v128, mourns: bool, revivals: bool): v128 {
  const aims = and(acts, get(me, AIMS));
  const seeking = past(aims, them, position);
  let revenge = strike(me, them, position, aims, none(), false, mourns, revivals);
  if (any(seeking)) {
    const above = past(seeking, them, position - 1);
    const far = past(above, them, position + 1);
    revenge = or(revenge, strike(me, them, position - 1, seeking, none(), false, mourns, revivals));
    revenge = or(revenge, strike(me, them, position + 1, above, none(), false, mourns, revivals));
    if (any(far)) revenge = or(revenge, strikeFar(me, them, position, far, none(), false, mourns, revivals));
  }
  return revenge;
}

/** Breaths and single blows together. They land from the lowest position up, as a breath's must. */
function strikeInFull(
  me: i32,
  them: i32,
  position: i32,
  acts: v128,
  frenzied: v128,
  mourns: bool,
  revivals: bool,
): v128 {
  const breathes = and(acts, get(me, BREATHES));
  const aims = and(acts, get(me, AIMS));
  const below = past(aims, them, position);
  const above = past(below, them, position - 1);
  const far = past(above, them, position + 1);
  let revenge = strike(me, them, position - 1, or(breathes, below), frenzied, true, mourns, revivals);
  revenge = plus(revenge, strike(me, them, position, or(breathes, aims), frenzied, true, mourns, revivals));
  revenge = plus(revenge, strike(me, them, position + 1, or(breathes, above), frenzied, true, mourns, revivals));
  if (any(far)) revenge = or(revenge, strikeFar(me, them, position, far, frenzied, true, mourns, revivals));
  return revenge;
}

/** The rest of the Position Rule: two, three and four positions away, the lower first. */
function strikeFar(
  me: i32,
  them: i32,
  position: i32,
  seeking: v128,
  frenzied: v128,
  mayFrenzy: bool,
  mourns: bool,
  revivals: bool,
): v128 {
  const outwards = position < 2 ? 1 : -1;
  const first = position + 2 * outwards;
  const second = position == 2 ? 4 : first + outwards;
  const third = position == 0 || position == 4 ? second + outwards : -1;
  const pastFirst = past(seeking, them, first);
  const pastSecond = past(pastFirst, them, second);
  let revenge = strike(me, them, first, seeking, frenzied, mayFrenzy, mourns, revivals);
  revenge = or(revenge, strike(me, them, second, pastFirst, frenzied, mayFrenzy, mourns, revivals));
  return or(revenge, strike(me, them, third, pastSecond, frenzied, mayFrenzy, mourns, revivals));
}

/** The lanes of `seeking` that find nobody alive at a position. */
function past(seeking: v128, them: i32, position: i32): v128 {
  return position < 0 || position >= TEAM ? seeking : and(seeking, isDead(them + position));
}

/** A blow in the lanes of `mask`; on the dead it does nothing. Returns the revenge, unless it had to be taken at once. */
function strike(
  me: i32,
  them: i32,
  position: i32,
  mask: v128,
  frenzied: v128,
  mayFrenzy: bool,
  mourns: bool,
  revivals: bool,
): v128 {
  if (position < 0 || position >= TEAM) return none();
  const target = them + position;
  const calm = get(me, BLOW + position);
  const blow = mayFrenzy ? v128.xor(calm, and(frenzied, get(me, FRENZY_BITS + position))) : calm;
  const hp = wounded(target, get(target, HP), and(mask, blow), revivals);
  set(target, HP, hp);
  const dead = isZero(hp);
  const survived = without(mask, dead);
  if (revivals) {
    // An attacker can revive between two blows of revenge, so they cannot be added up.
    const provoked = without(survived, get(me, PIERCES));
    if (mourns) avengeOneByOne(me, them, position, provoked);
    else hurt(me, and(provoked, get(target, REVENGE)), true);
    return none();
  }
  const revenge = and(survived, get(target, REVENGE));
  if (mourns && any(and(dead, get(target, AVENGES)))) mourn(them, position);
  return revenge;
}

/** Notices the ants of a team that have died by anything but a blow. */
export function mournAnts(team: i32): void {
  if (any(or(or(or(fallen(team), fallen(team + 1)), or(fallen(team + 2), fallen(team + 3))), fallen(team + 4)))) {
    for (let position = 0; position < TEAM; position++) mourn(team, position);
  }
}

/** Takes a dead ant's share out of its allies' revenge. Its own no longer matters. */
function mourn(team: i32, position: i32): void {
  const lost = fallen(team + position);
  set(team + position, AVENGES, without(get(team + position, AVENGES), lost));
  loseAvenger(team, lost);
  loseAvenger(team + 1, lost);
  loseAvenger(team + 2, lost);
  loseAvenger(team + 3, lost);
  loseAvenger(team + 4, lost);
}

function loseAvenger(slot: i32, lost: v128): void {
  set(slot, REVENGE, i8x16.sub(get(slot, REVENGE), and(lost, get(slot, ANT_REVENGE))));
}

function fallen(slot: i32): v128 {
  return and(isDead(slot), get(slot, AVENGES));
}
