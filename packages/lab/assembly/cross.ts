// Every row's team against every column's. Neighbouring teams differ in a slot or two, so the lanes are much alike.
import { begin, playTurns, winners } from "./battle";
import { workOutBlows } from "./blows";
import { columnAt, loadColumns, loadRow } from "./input";
import { orderColumns } from "./kinds";
import { firstLanes, none } from "./lanes";
import { LANES, MAX_ROWS, POINTS, ROW_TOTALS, SCRATCH, WANTS_WINNER, WINNERS } from "./layout";
import { enqueueRun, suspend } from "./queue";
import { finish } from "./passes";

/** The first pass is longer than the others, since battles that are alike end at much the same time. */
const OPENING_TURNS = 20;

/** Plays each row's team, moving first, against each column's. Sixteen columns share the lanes. */
export function cross(rows: i32, columns: i32): void {
  orderColumns(columns);
  for (let first = 0; first < columns; first += LANES) {
    const lanes = min(LANES, columns - first);
    const playing = firstLanes(lanes);
    loadColumns(first, lanes);
    let queued = 0;
    for (let row = 0; row < rows; row++) queued = playOpening(row, playing, queued);
    finish(queued, OPENING_TURNS, WANTS_WINNER);
    v128.store(SCRATCH, tally(rows, playing));
    for (let lane = 0; lane < lanes; lane++) store<u8>(POINTS + columnAt(first + lane), load<u8>(SCRATCH + lane));
  }
}

/** Plays the first turns of a row against the loaded columns. A battle's ID is 16 × its row + its lane. */
function playOpening(row: i32, playing: v128, queued: i32): i32 {
  loadRow(row);
  workOutBlows();
  begin();
  const unfinished = playTurns(playing, 0, OPENING_TURNS, true, false);
  v128.store(WINNERS + row * LANES, winners());
  enqueueRun(queued, row * LANES);
  return suspend(unfinished, queued, queued);
}

/** Adds the winners to the rows' totals, and returns the columns' points. */
function tally(rows: i32, playing: v128): v128 {
  let points = none();
  for (let row = 0; row < rows; row++) {
    const results = v128.and(playing, v128.load(WINNERS + row * LANES));
    const won = i8x16.eq(results, i8x16.splat(1));
    const lost = i8x16.eq(results, i8x16.splat(2));
    count(row, won);
    count(MAX_ROWS + row, lost);
    // A flag is −1: the column gets 1, less 1 if the row won, plus 1 if it lost.
    points = i8x16.add(points, i8x16.sub(i8x16.add(i8x16.splat(1), won), lost));
  }
  return points;
}

/** @inline */
function count(index: i32, mask: v128): void {
  store<u32>(ROW_TOTALS + 4 * index, load<u32>(ROW_TOTALS + 4 * index) + popcnt(i8x16.bitmask(mask)));
}
