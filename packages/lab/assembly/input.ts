// The input has a record for each line-up or team, and the lanes need a vector for each slot.
import { COLUMN_ORDER, INPUT, LANES, ROWS, SCRATCH, TEAM } from "./layout";
import { battleIdAt } from "./queue";
import { loadFirst, loadSecond } from "./loading";

/** Loads one of `cross`'s rows in every lane. */
export function loadRow(row: i32): void {
  for (let slot = 0; slot < TEAM; slot++)
    v128.store(SCRATCH + slot * LANES, v128.load8_splat(ROWS + row * TEAM + slot));
  loadFirst(SCRATCH, LANES);
}

/** Loads up to sixteen of its columns, from a place in their order on. Spare lanes repeat the last. */
export function loadColumns(first: i32, count: i32): void {
  for (let lane = 0; lane < LANES; lane++) {
    const team = INPUT + TEAM * columnAt(first + min(lane, count - 1));
    for (let slot = 0; slot < TEAM; slot++) store<u8>(SCRATCH + slot * LANES + lane, load<u8>(team + slot));
  }
  loadSecond(SCRATCH, LANES);
}

/** @inline */
export function columnAt(place: i32): i32 {
  return load<u16>(2 * place, COLUMN_ORDER);
}

/** Loads the sixteen battles from a place in the queue on, which have not begun. */
export function loadNew(place: i32): void {
  gather(0, place);
  gather(1, place);
  gather(2, place);
  gather(3, place);
  regroup(0);
  regroup(1);
  regroup(2);
  loadFirst(SCRATCH, LANES);
  loadSecond(SCRATCH + TEAM * LANES, LANES);
}

/** Four line-ups, regrouped as the four animals of each slot. @inline */
function gather(quad: i32, place: i32): void {
  const a = lineupAt(place + 4 * quad);
  const b = lineupAt(place + 4 * quad + 1);
  const c = lineupAt(place + 4 * quad + 2);
  const d = lineupAt(place + 4 * quad + 3);
  const ab = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const cd = i8x16.shuffle(c, d, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const abLast = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  const cdLast = i8x16.shuffle(c, d, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  v128.store(SCRATCH + quad * LANES, i16x8.shuffle(ab, cd, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(SCRATCH + (4 + quad) * LANES, i16x8.shuffle(ab, cd, 4, 12, 5, 13, 6, 14, 7, 15));
  v128.store(SCRATCH + (8 + quad) * LANES, i16x8.shuffle(abLast, cdLast, 0, 8, 1, 9, 2, 10, 3, 11));
}

/** Regroups four slots from the four quads into a vector each. @inline */
function regroup(group: i32): void {
  const at = SCRATCH + 4 * group * LANES;
  const a = v128.load(at);
  const b = v128.load(at + LANES);
  const c = v128.load(at + 2 * LANES);
  const d = v128.load(at + 3 * LANES);
  const abLow = i32x4.shuffle(a, b, 0, 4, 1, 5);
  const cdLow = i32x4.shuffle(c, d, 0, 4, 1, 5);
  const abHigh = i32x4.shuffle(a, b, 2, 6, 3, 7);
  const cdHigh = i32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(at, i64x2.shuffle(abLow, cdLow, 0, 2));
  v128.store(at + LANES, i64x2.shuffle(abLow, cdLow, 1, 3));
  v128.store(at + 2 * LANES, i64x2.shuffle(abHigh, cdHigh, 0, 2));
  v128.store(at + 3 * LANES, i64x2.shuffle(abHigh, cdHigh, 1, 3));
}

/** @inline */
function lineupAt(place: i32): v128 {
  return v128.load(2 * TEAM * battleIdAt(place), INPUT);
}
