// A rule costs time in all sixteen lanes if one needs it, so battles that need the same rules are queued together.
// A battle's kind only affects speed, so it may be rough.
import {
  ANT,
  ANT_REVENGE,
  COLUMN_ORDER,
  FRENZY_AT,
  HARASS,
  INPUT,
  KINDS,
  LANES,
  MEMBER,
  membersNeeded,
  REVIVES,
  tableAddress,
  TEAM,
  TSUNAMI,
} from "./layout";
import { enqueue } from "./queue";

const KIND_COUNT = 256;
/** For each species, four bytes that a team adds up. A sum of `ENOUGH` means that the team needs that rule. */
const WEIGHTS = KINDS;
const ENOUGH = 15;
/** For each kind, the next free place in the queue. */
const PLACES = WEIGHTS + 4 * 256;
/** For each battle, its kind. */
const KIND_OF = PLACES + 4 * KIND_COUNT;

/** Works out the weights from the tables. */
export function workOutWeights(pages: i32): void {
  for (let species = 0; species < pages * LANES; species++) {
    const weights = WEIGHTS + 4 * species;
    store<u8>(weights, weight(species, FRENZY_AT, ENOUGH));
    store<u8>(weights + 1, weight(species, MEMBER + HARASS, ENOUGH / membersNeeded(HARASS)));
    store<u8>(weights + 2, weight(species, MEMBER + TSUNAMI, ENOUGH / membersNeeded(TSUNAMI)));
    // The slowest rules: a guarded ant with one more ant beside it, or a revival.
    store<u8>(
      weights + 3,
      max(weight(species, ANT_REVENGE, 9) + weight(species, ANT, 3), weight(species, REVIVES, ENOUGH)),
    );
  }
}

function weight(species: i32, field: i32, amount: i32): i32 {
  return load<u8>(tableAddress(species / LANES, field) + (species % LANES)) ? amount : 0;
}

/** Queues the input's line-ups, kind by kind. */
export function enqueueByKind(battles: i32): void {
  for (let battle = 0; battle < battles; battle++) store<u8>(battle, kindOf(INPUT + battle * 2 * TEAM), KIND_OF);
  findPlaces(battles);
  for (let battle = 0; battle < battles; battle++) enqueue(advance(load<u8>(battle, KIND_OF)), battle);
}

/**
 * Writes the numbers of the input's teams at `COLUMN_ORDER`, kind by kind. Within a kind, neighbours stay neighbours.
 * Frenzy is left out, since it would part too many of them.
 */
export function orderColumns(columns: i32): void {
  for (let column = 0; column < columns; column++)
    store<u8>(column, gatherBits((teamWeights(INPUT + column * TEAM) >>> 7) & 0x01010100), KIND_OF);
  findPlaces(columns);
  for (let column = 0; column < columns; column++)
    store<u16>(2 * advance(load<u8>(column, KIND_OF)), column, COLUMN_ORDER);
}

/** The first half of a counting sort. */
function findPlaces(count: i32): void {
  memory.fill(PLACES, 0, 4 * KIND_COUNT);
  for (let index = 0; index < count; index++) advance(load<u8>(index, KIND_OF));
  for (let kind = 0, place = 0; kind < KIND_COUNT; kind++) {
    const size = load<i32>(PLACES + 4 * kind);
    store<i32>(PLACES + 4 * kind, place);
    place += size;
  }
}

/** Adds one to a kind's place, and returns what it was. @inline */
function advance(kind: i32): i32 {
  const place = load<i32>(4 * kind, PLACES);
  store<i32>(4 * kind, place + 1, PLACES);
  return place;
}

/** A bit for each rule and team. The slowest rules get the highest bits, which neighbouring kinds share. @inline */
function kindOf(lineup: usize): i32 {
  return gatherBits(((teamWeights(lineup) >>> 7) & 0x01010101) | ((teamWeights(lineup + TEAM) >>> 6) & 0x02020202));
}

/** The two low bits of each of four bytes, side by side. @inline */
function gatherBits(bytes: i32): i32 {
  return (bytes * 0x01041040) >>> 24;
}

/** Each byte has its top bit set if the weights reach `ENOUGH`. @inline */
function teamWeights(team: usize): i32 {
  return (
    (128 - ENOUGH) * 0x01010101 +
    weightsOf(load<u8>(team)) +
    weightsOf(load<u8>(team, 1)) +
    weightsOf(load<u8>(team, 2)) +
    weightsOf(load<u8>(team, 3)) +
    weightsOf(load<u8>(team, 4))
  );
}

/** @inline */
function weightsOf(species: i32): i32 {
  return load<i32>(4 * species, WEIGHTS);
}
