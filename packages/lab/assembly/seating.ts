// Puts animals in slots: looks their fields up in the tables, and works out every blow between the two teams.
import {
  AFTER_EFFECTS,
  BREATH_OR_FRENZY,
  HEALS_FIRST,
  any,
  BLOW,
  FRENZY_BITS,
  get,
  none,
  or,
  set,
  SPECIES,
  TEAM,
} from "./lanes";
import {
  BREATHES,
  DAMAGE,
  FRENZY_AT,
  HEAL_AFTER_RECOIL,
  HEAL_BEFORE_RECOIL,
  RECOIL,
  FRENZY_DAMAGE,
  LANES,
  PIERCES,
  SPECIES_FIELDS,
  TABLES,
  TAKES,
} from "./layout";

let pages = 1;
/** A bit for each slot whose animals changed since the blows were last worked out. */
let changed = 0;
let known = 0;
let slotUses = 0;

export function useTables(tablePages: i32): void {
  pages = tablePages;
  known = 0;
  slotUses = 0;
}

/** In a census most slots keep their animals from one battle to the next, and then this does nothing. */
export function seat(slot: i32, species: v128): void {
  if (known & (1 << slot) && !any(v128.xor(species, get(slot, SPECIES)))) return;
  known |= 1 << slot;
  changed |= 1 << slot;
  set(slot, SPECIES, species);
  // A swizzle looks sixteen indices up in a page of sixteen species, and gives 0 for those outside it.
  for (let field = 0; field < SPECIES_FIELDS; field++) set(slot, field, i8x16.swizzle(table(0, field), species));
  for (let page = 1; page < pages; page++) {
    const index = i8x16.sub(species, i8x16.splat(<i8>(page * LANES)));
    for (let field = 0; field < SPECIES_FIELDS; field++)
      set(slot, field, or(get(slot, field), i8x16.swizzle(table(page, field), index)));
  }
  slotUses &= ~((BREATH_OR_FRENZY | AFTER_EFFECTS) << slot);
  if (any(or(get(slot, BREATHES), get(slot, FRENZY_AT)))) slotUses |= BREATH_OR_FRENZY << slot;
  if (any(or(or(get(slot, HEAL_BEFORE_RECOIL), get(slot, RECOIL)), get(slot, HEAL_AFTER_RECOIL))))
    slotUses |= AFTER_EFFECTS << slot;
  if (any(get(slot, HEAL_BEFORE_RECOIL))) slotUses |= HEALS_FIRST;
}

/** What the seated animals need of a turn. */
export function uses(): i32 {
  return slotUses;
}

export function workOutBlows(): void {
  for (let slot = 0; slot < 2 * TEAM; slot++) {
    const them = slot < TEAM ? TEAM : 0;
    const damage = get(slot, DAMAGE);
    const frenzy = get(slot, FRENZY_DAMAGE);
    const isFrenzied = any(v128.xor(damage, frenzy));
    for (let position = 0; position < TEAM; position++) {
      if (!(changed & ((1 << slot) | (1 << (them + position))))) continue;
      const takes = v128.bitselect(i8x16.splat(100), get(them + position, TAKES), get(slot, PIERCES));
      const blow = percent(damage, takes);
      set(slot, BLOW + position, blow);
      set(slot, FRENZY_BITS + position, isFrenzied ? v128.xor(blow, percent(frenzy, takes)) : none());
    }
  }
  changed = 0;
}

/** @inline */
function table(page: i32, field: i32): v128 {
  return v128.load(TABLES + (page * SPECIES_FIELDS + field) * LANES);
}

/** @inline */
function percent(value: v128, share: v128): v128 {
  return i8x16.narrow_i16x8_u(
    hundredth(i16x8.extmul_low_i8x16_u(value, share)),
    hundredth(i16x8.extmul_high_i8x16_u(value, share)),
  );
}

// 20971 / 2²¹ is just under a hundredth, and the multiplication's rounding makes up for it: exact up to 255 × 100.
/** @inline */
function hundredth(product: v128): v128 {
  return i16x8.shr_u(i16x8.q15mulr_sat_s(product, i16x8.splat(20971)), 6);
}
