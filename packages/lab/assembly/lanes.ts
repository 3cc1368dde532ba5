// The state of sixteen battles, and the arithmetic on it. The build inlines all that a turn runs, so slots and
// fields become constants, and each `get` is one load from a fixed address.
import { LANES, MAX_HP, SPECIES_FIELDS, STATE } from "./layout";

export const TEAM = 5;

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
const SLOT_FIELDS = FRENZY_BITS + TEAM;

// Bits of `uses`, which says what any lane needs, so that the rest can be skipped. In a census the lanes are much alike.
/** Shifted by the slot. */
export const BREATH_OR_FRENZY = 1;
/** Shifted by the slot. */
export const AFTER_EFFECTS = 1 << 10;
/** Shifted by the team's first slot. */
export const GUARDS = 1 << 20;
export const HEALS_FIRST = 1 << 30;

function address(slot: i32, field: i32): usize {
  return <usize>(STATE + (slot * SLOT_FIELDS + field) * LANES);
}

export function get(slot: i32, field: i32): v128 {
  return v128.load(address(slot, field));
}

export function set(slot: i32, field: i32, value: v128): void {
  v128.store(address(slot, field), value);
}

export function none(): v128 {
  return i32x4(0, 0, 0, 0);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

/** `a`, except in the lanes of `mask`. */
export function without(a: v128, mask: v128): v128 {
  return v128.andnot(a, mask);
}

export function any(a: v128): bool {
  return v128.any_true(a);
}

/** Stops at 255, which is as good as more: no HP is higher. */
export function plus(a: v128, b: v128): v128 {
  return i8x16.add_sat_u(a, b);
}

export function isZero(a: v128): v128 {
  return i8x16.eq(a, none());
}

export function isDead(slot: i32): v128 {
  return isZero(get(slot, HP));
}

/** A field where the slot is alive, and 0 where it is dead. */
export function living(slot: i32, field: i32): v128 {
  return without(get(slot, field), isDead(slot));
}

/** A slot's HP after one blow. `revivals` is a constant, so battles with no Reborn animal pay nothing for it. */
export function wounded(slot: i32, hp: v128, amount: v128, revivals: bool): v128 {
  const left = i8x16.sub_sat_u(hp, amount);
  if (!revivals) return left;
  const revived = and(isZero(left), get(slot, CAN_REVIVE));
  set(slot, CAN_REVIVE, without(get(slot, CAN_REVIVE), revived));
  return or(left, and(revived, get(slot, MAX_HP)));
}

export function healed(slot: i32, hp: v128, amount: v128): v128 {
  return i8x16.min_u(plus(hp, without(amount, isZero(hp))), get(slot, MAX_HP));
}

export function hurt(slot: i32, amount: v128, revivals: bool): void {
  set(slot, HP, wounded(slot, get(slot, HP), amount, revivals));
}

export function heal(slot: i32, amount: v128): void {
  set(slot, HP, healed(slot, get(slot, HP), amount));
}

/** A field of a whole team, ORed together. `team` is its first slot. */
export function anyOf(team: i32, field: i32): v128 {
  return or(
    or(or(get(team, field), get(team + 1, field)), or(get(team + 2, field), get(team + 3, field))),
    get(team + 4, field),
  );
}
