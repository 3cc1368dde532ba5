// The state of sixteen battles, and the arithmetic on it. All that a turn runs is marked for inlining, so slots
// and fields become constants, and each `get` is one load from a fixed address.
import { LANES, MAX_HP, SPECIES_FIELDS, STATE, TEAM } from "./layout";

// Beside its species' fields, each of the ten slots has these.
export const SPECIES = SPECIES_FIELDS;
export const HP = SPECIES + 1;
export const HP_BEFORE_TURN = HP + 1;
export const CAN_REVIVE = HP_BEFORE_TURN + 1;
/** All the revenge for a blow on this slot, as its team now stands. */
export const REVENGE = CAN_REVIVE + 1;
/** It is an ant whose death would lessen an ally's revenge. */
export const AVENGES = REVENGE + 1;
/** Five fields: what this slot's blow takes off each enemy position, after armour. */
export const BLOW = AVENGES + 1;
/** Five fields: the bits in which that differs when frenzied. */
export const FRENZY_BITS = BLOW + TEAM;
/** Two fields: `TAKES`, widened to 16 bits. */
export const WIDE_TAKES = FRENZY_BITS + TEAM;
const SLOT_FIELDS = WIDE_TAKES + 2;

/** An eleventh slot, whose fields are about the battle as a whole. */
export const BATTLE = 2 * TEAM;
/** How many turns in a row have changed no HP. */
export const IDLE = 0;
/** Three fields: why it ended, and the two bytes of the turn in which it did. */
export const ENDING = 1;

// Bits of `uses`, which says what any lane of one team needs in its turn, so that the rest can be skipped.
// The first three are shifted by the position.
export const BREATH = 1;
export const FRENZY = BREATH << TEAM;
export const AFTER_EFFECTS = FRENZY << TEAM;
export const HEALS_FIRST = AFTER_EFFECTS << TEAM;
/** An enemy's revenge depends on which of its ants are alive. */
export const GUARDS = HEALS_FIRST << 1;
/** Asks for `Style.Skipping` at the least. */
export const SKIPPING = GUARDS << 1;
/** Shifted by the move. */
export const MOVES = SKIPPING << 1;

/** A turn is compiled once for each of these, so that it pays only for the rules that its lanes need. */
export enum Style {
  /** No frenzy, and no branches: where the lanes differ, one of them needs nearly every step, and a branch is a guess. */
  Calm,
  /** The same, with frenzy. */
  Frenzied,
  /** Skips each step that no lane needs, which pays where the lanes are alike. */
  Skipping,
  /** The same, with ants that avenge and with healing before recoil. */
  Guarded,
  /** Every rule, a blow at a time. */
  Reviving,
}

/** @inline */
export function address(slot: i32, field: i32): usize {
  return <usize>(STATE + (slot * SLOT_FIELDS + field) * LANES);
}

/** @inline */
export function get(slot: i32, field: i32): v128 {
  return v128.load(address(slot, field));
}

/** @inline */
export function set(slot: i32, field: i32, value: v128): void {
  v128.store(address(slot, field), value);
}

/** @inline */
export function none(): v128 {
  return i32x4(0, 0, 0, 0);
}

/** @inline */
function laneNumbers(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** @inline */
export function firstLanes(count: i32): v128 {
  return i8x16.lt_s(laneNumbers(), i8x16.splat(<i8>min(count, LANES)));
}

/** @inline */
export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

/** @inline */
export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

/** `a`, except in the lanes of `mask`. @inline */
export function without(a: v128, mask: v128): v128 {
  return v128.andnot(a, mask);
}

/** @inline */
export function any(a: v128): bool {
  return v128.any_true(a);
}

/** Stops at 255, which is as good as more: no HP is higher. @inline */
export function plus(a: v128, b: v128): v128 {
  return i8x16.add_sat_u(a, b);
}

/** @inline */
export function isZero(a: v128): v128 {
  return i8x16.eq(a, none());
}

/** @inline */
export function isDead(slot: i32): v128 {
  return isZero(get(slot, HP));
}

/** A field where the slot is alive, and 0 where it is dead. @inline */
export function living(slot: i32, field: i32): v128 {
  return without(get(slot, field), isDead(slot));
}

/**
 * A slot's HP after one blow. `revivals` is a constant, so battles with no Reborn animal pay nothing for it.
 * @inline
 */
export function wounded(slot: i32, hp: v128, amount: v128, revivals: bool): v128 {
  const left = i8x16.sub_sat_u(hp, amount);
  if (!revivals) return left;
  const revived = and(isZero(left), get(slot, CAN_REVIVE));
  set(slot, CAN_REVIVE, without(get(slot, CAN_REVIVE), revived));
  return or(left, and(revived, get(slot, MAX_HP)));
}

/** @inline */
export function healed(slot: i32, hp: v128, amount: v128): v128 {
  return i8x16.min_u(plus(hp, without(amount, isZero(hp))), get(slot, MAX_HP));
}

/** @inline */
export function hurt(slot: i32, amount: v128, revivals: bool): void {
  set(slot, HP, wounded(slot, get(slot, HP), amount, revivals));
}

/** @inline */
export function heal(slot: i32, amount: v128): void {
  set(slot, HP, healed(slot, get(slot, HP), amount));
}

/** A field of a whole team, ORed together. `team` is its first slot. @inline */
export function anyOf(team: i32, field: i32): v128 {
  return or(
    or(or(get(team, field), get(team + 1, field)), or(get(team + 2, field), get(team + 3, field))),
    get(team + 4, field),
  );
}
