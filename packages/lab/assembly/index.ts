// The kernel's entry points. Their inputs and outputs are at the addresses in layout.ts.
import { fight } from "./battle";
import { none, TEAM } from "./lanes";
import { DETAIL_VECTORS, DETAILS, INPUT, LANES, MAX_ROWS, ROW_TOTALS, ROWS, WINNERS } from "./layout";
import { seat, uses, useTables, workOutBlows } from "./seating";

const SCRATCH: usize = 0x100;
let moves = 0;

export function configure(pages: i32, registeredMoves: i32): void {
  useTables(pages);
  moves = registeredMoves;
}

/** Plays line-ups of ten bytes each. */
export function play(battles: i32, wantsDetails: bool): void {
  for (let first = 0; first < battles; first += LANES) {
    seatRecords(0, 2 * TEAM, INPUT + first * 2 * TEAM);
    workOutBlows();
    const details: i32 = wantsDetails ? DETAILS + first * DETAIL_VECTORS : 0;
    v128.store(WINNERS + first, fight(firstLanes(battles - first), moves, uses(), details));
  }
}

/** Plays each row's team, moving first, against each column's. Sixteen columns share the lanes. */
export function cross(rows: i32, columns: i32): void {
  for (let first = 0; first < columns; first += LANES) {
    const playing = firstLanes(columns - first);
    let points = none();
    seatRecords(TEAM, TEAM, INPUT + first * TEAM);
    for (let row = 0; row < rows; row++) {
      for (let slot = 0; slot < TEAM; slot++) seat(slot, v128.load8_splat(ROWS + row * TEAM + slot));
      workOutBlows();
      const winners = v128.and(playing, fight(playing, moves, uses(), 0));
      const won = i8x16.eq(winners, i8x16.splat(1));
      const lost = i8x16.eq(winners, i8x16.splat(2));
      count(row, won);
      count(MAX_ROWS + row, lost);
      // A flag is −1: the column gets 1, less 1 if the row won, plus 1 if it lost.
      points = i8x16.add(points, i8x16.sub(i8x16.add(i8x16.splat(1), won), lost));
    }
    v128.store(WINNERS + first, points);
  }
}

/** Turns sixteen records of `size` bytes into a vector for each of `size` slots. */
function seatRecords(firstSlot: i32, size: i32, records: usize): void {
  for (let lane = 0; lane < LANES; lane++) {
    for (let slot = 0; slot < size; slot++)
      store<u8>(SCRATCH + slot * LANES + lane, load<u8>(records + lane * size + slot));
  }
  for (let slot = 0; slot < size; slot++) seat(firstSlot + slot, v128.load(SCRATCH + slot * LANES));
}

function firstLanes(count: i32): v128 {
  return i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>min(count, LANES)));
}

function count(index: i32, mask: v128): void {
  store<u32>(ROW_TOTALS + 4 * index, load<u32>(ROW_TOTALS + 4 * index) + popcnt(i8x16.bitmask(mask)));
}
