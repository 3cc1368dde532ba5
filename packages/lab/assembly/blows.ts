// Works out, each time that battles are loaded, what every blow between the two teams takes off after armour.
import { and, any, BLOW, FRENZY, FRENZY_BITS, get, set, WIDE_TAKES } from "./lanes";
import { DAMAGE, FRENZY_DAMAGE, PIERCES, TAKES, TEAM } from "./layout";
import { uses } from "./loading";

/** Up to this damage, a hundredth is exactly 41 / 2¹², and the product fits sixteen bits. */
const SMALL: i8 = 10;

export function workOutBlows(): void {
  blowsOfTeam(0, TEAM);
  blowsOfTeam(TEAM, 0);
}

/** @inline */
function blowsOfTeam(us: i32, them: i32): void {
  widenArmour(them);
  widenArmour(them + 1);
  widenArmour(them + 2);
  widenArmour(them + 3);
  widenArmour(them + 4);
  for (let position = 0; position < TEAM; position++) {
    blowsOf(us + position, them, DAMAGE, BLOW);
    if (uses(us) & (FRENZY << position)) blowsOf(us + position, them, FRENZY_DAMAGE, FRENZY_BITS);
  }
}

/** @inline */
function widenArmour(slot: i32): void {
  const takes = get(slot, TAKES);
  set(slot, WIDE_TAKES, i16x8.extend_low_i8x16_u(takes));
  set(slot, WIDE_TAKES + 1, i16x8.extend_high_i8x16_u(takes));
}

/** @inline */
function blowsOf(slot: i32, them: i32, source: i32, field: i32): void {
  const damage = get(slot, source);
  const pierced = and(damage, get(slot, PIERCES));
  const low = i16x8.extend_low_i8x16_u(damage);
  const high = i16x8.extend_high_i8x16_u(damage);
  if (any(i8x16.sub_sat_u(damage, i8x16.splat(SMALL)))) {
    for (let position = 0; position < TEAM; position++)
      storeBlow(slot, field, position, pierced, percent(low, high, them + position));
    return;
  }
  const scaledLow = i16x8.mul(low, i16x8.splat(41));
  const scaledHigh = i16x8.mul(high, i16x8.splat(41));
  storeBlow(slot, field, 0, pierced, smallPercent(scaledLow, scaledHigh, them));
  storeBlow(slot, field, 1, pierced, smallPercent(scaledLow, scaledHigh, them + 1));
  storeBlow(slot, field, 2, pierced, smallPercent(scaledLow, scaledHigh, them + 2));
  storeBlow(slot, field, 3, pierced, smallPercent(scaledLow, scaledHigh, them + 3));
  storeBlow(slot, field, 4, pierced, smallPercent(scaledLow, scaledHigh, them + 4));
}

/** @inline */
function storeBlow(slot: i32, field: i32, position: i32, pierced: v128, defended: v128): void {
  const blow = i8x16.max_u(pierced, defended);
  set(slot, field + position, field == BLOW ? blow : v128.xor(blow, get(slot, BLOW + position)));
}

/** @inline */
function smallPercent(low: v128, high: v128, target: i32): v128 {
  return i8x16.narrow_i16x8_u(
    i16x8.shr_u(i16x8.mul(low, get(target, WIDE_TAKES)), 12),
    i16x8.shr_u(i16x8.mul(high, get(target, WIDE_TAKES + 1)), 12),
  );
}

/** @inline */
function percent(low: v128, high: v128, target: i32): v128 {
  return i8x16.narrow_i16x8_u(
    hundredth(i16x8.mul(low, get(target, WIDE_TAKES))),
    hundredth(i16x8.mul(high, get(target, WIDE_TAKES + 1))),
  );
}

// 20971 / 2²¹ is just under a hundredth, and the multiplication's rounding makes up for it: exact up to 255 × 100.
/** @inline */
function hundredth(product: v128): v128 {
  return i16x8.shr_u(i16x8.q15mulr_sat_s(product, i16x8.splat(20971)), 6);
}
