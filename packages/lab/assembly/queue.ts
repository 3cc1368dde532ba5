// The battles that are not over, packed so that any sixteen neighbours can be loaded together.
import { BATTLE, CAN_REVIVE, get, HP, IDLE, set, SPECIES } from "./lanes";
import { LANES, MAX_BATTLES, QUEUE, REVIVES, SCRATCH, SET_BITS, TEAM } from "./layout";
import { isUsed, loadFirst, loadSecond } from "./loading";

// The queue is a set of arrays, each with a byte for every battle. The first three kinds have an array for each slot.
const SPECIES_ARRAYS = 0;
const HP_ARRAYS = 2 * TEAM;
const REVIVE_ARRAYS = 4 * TEAM;
const IDLE_ARRAY = 6 * TEAM;
/** The odd cache line keeps the arrays from competing for the same cache sets. */
const ARRAY_BYTES = MAX_BATTLES + 64;
/** Two bytes a battle: the number that the caller knows it by. */
const BATTLE_IDS = QUEUE + (IDLE_ARRAY + 1) * ARRAY_BYTES;

/** Puts a battle that has not begun at a place in the queue. Its ID is its number in the input. @inline */
export function enqueue(place: i32, battleId: i32): void {
  store<u16>(2 * place, battleId, BATTLE_IDS);
}

/** @inline */
export function battleIdAt(place: i32): i32 {
  return load<u16>(2 * place, BATTLE_IDS);
}

/** Gives sixteen places battle IDs that count up. @inline */
export function enqueueRun(place: i32, battleId: i32): void {
  v128.store(2 * place, i16x8.add(i16x8.splat(<i16>battleId), i16x8(0, 1, 2, 3, 4, 5, 6, 7)), BATTLE_IDS);
  v128.store(2 * place, i16x8.add(i16x8.splat(<i16>battleId), i16x8(8, 9, 10, 11, 12, 13, 14, 15)), BATTLE_IDS + LANES);
}

/** Loads the sixteen suspended battles from a place on. */
export function loadSuspended(place: i32): void {
  loadFirst(cell(SPECIES_ARRAYS, place), ARRAY_BYTES);
  loadSecond(cell(SPECIES_ARRAYS + TEAM, place), ARRAY_BYTES);
}

/** Gives the loaded battles the wounds with which they were suspended. */
export function resume(place: i32): void {
  resumeTeam(0, place);
  resumeTeam(TEAM, place);
  if (isUsed(REVIVES))
    for (let slot = 0; slot < 2 * TEAM; slot++) set(slot, CAN_REVIVE, v128.load(cell(REVIVE_ARRAYS + slot, place)));
  set(BATTLE, IDLE, v128.load(cell(IDLE_ARRAY, place)));
}

/** @inline */
function resumeTeam(team: i32, place: i32): void {
  set(team, HP, v128.load(cell(HP_ARRAYS + team, place)));
  set(team + 1, HP, v128.load(cell(HP_ARRAYS + team + 1, place)));
  set(team + 2, HP, v128.load(cell(HP_ARRAYS + team + 2, place)));
  set(team + 3, HP, v128.load(cell(HP_ARRAYS + team + 3, place)));
  set(team + 4, HP, v128.load(cell(HP_ARRAYS + team + 4, place)));
}

/**
 * Puts the loaded battles that are in `lanes` in the queue, from `place` on, with the IDs that stand at `from`.
 * Returns the place after the last.
 */
export function suspend(lanes: v128, from: i32, place: i32): i32 {
  const bits = i8x16.bitmask(lanes);
  if (!bits) return place;
  const order = packingOrder(bits);
  putTeam(SPECIES_ARRAYS, 0, SPECIES, place, order);
  putTeam(SPECIES_ARRAYS, TEAM, SPECIES, place, order);
  putTeam(HP_ARRAYS, 0, HP, place, order);
  putTeam(HP_ARRAYS, TEAM, HP, place, order);
  if (isUsed(REVIVES)) {
    putTeam(REVIVE_ARRAYS, 0, CAN_REVIVE, place, order);
    putTeam(REVIVE_ARRAYS, TEAM, CAN_REVIVE, place, order);
  }
  put(IDLE_ARRAY, place, get(BATTLE, IDLE), order);
  putBattleIds(from, place, order);
  return place + popcnt(bits);
}

// Fills the table at SET_BITS, once.
for (let bits = 0; bits < 256; bits++)
  for (let left = bits, rank = 0; left; left &= left - 1) store<u8>(SET_BITS + 8 * bits + rank++, ctz(left));

/** The swizzle that moves the lanes whose bits are set to the front. @inline */
function packingOrder(bits: i32): v128 {
  store<u64>(SCRATCH, load<u64>(SET_BITS + 8 * (bits & 255)));
  store<u64>(SCRATCH + popcnt(bits & 255), load<u64>(SET_BITS + 8 * (bits >> 8)) | (<u64>0x08080808 * 0x100000001));
  return v128.load(SCRATCH);
}

/** A swizzle moves bytes, so the IDs are taken apart and put together again. @inline */
function putBattleIds(from: i32, place: i32, order: v128): void {
  const first = v128.load(2 * from, BATTLE_IDS);
  const second = v128.load(2 * from, BATTLE_IDS + LANES);
  const low = i8x16.swizzle(
    i8x16.shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30),
    order,
  );
  const high = i8x16.swizzle(
    i8x16.shuffle(first, second, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31),
    order,
  );
  v128.store(2 * place, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23), BATTLE_IDS);
  v128.store(
    2 * place,
    i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
    BATTLE_IDS + LANES,
  );
}

/** @inline */
function putTeam(arrays: i32, team: i32, field: i32, place: i32, order: v128): void {
  put(arrays + team, place, get(team, field), order);
  put(arrays + team + 1, place, get(team + 1, field), order);
  put(arrays + team + 2, place, get(team + 2, field), order);
  put(arrays + team + 3, place, get(team + 3, field), order);
  put(arrays + team + 4, place, get(team + 4, field), order);
}

/** @inline */
function put(array: i32, place: i32, value: v128, order: v128): void {
  v128.store(cell(array, place), i8x16.swizzle(value, order));
}

/** @inline */
function cell(array: i32, place: i32): usize {
  return <usize>(QUEUE + array * ARRAY_BYTES + place);
}
