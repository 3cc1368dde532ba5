// Loads teams into slots: looks their animals' fields up in the tables, and notes which rules they need.
import { address, AFTER_EFFECTS, any, BREATH, FRENZY, get, HEALS_FIRST, MOVES, or, set, SPECIES } from "./lanes";
import {
  BREATHES,
  DEALS,
  FRENZY_AT,
  GROUP_ATTACK,
  HARASS,
  HEAL_AFTER_RECOIL,
  HEAL_BEFORE_RECOIL,
  LANES,
  MARCH,
  MEMBER,
  RECOIL,
  SIDE_EFFECT,
  SPECIES_FIELDS,
  STATE,
  STORM,
  tableAddress,
  TABLES,
  TEAM,
  TSUNAMI,
} from "./layout";
import { hasEnoughMembers } from "./moves";

let pages = 1;
/** A bit for each registered move. */
let moves = 0;
/** A bit for each field that is not 0 for every species. The others are never looked up. */
let usedFields = 0;
let firstUses = 0;
let secondUses = 0;

export function useTables(tablePages: i32, registeredMoves: i32): void {
  // The compiler decides this, and stops if it holds.
  if (SPECIES_FIELDS > 8 * sizeof<i32>()) ERROR("There are more species fields than `usedFields` has bits.");
  pages = tablePages;
  moves = registeredMoves;
  usedFields = 0;
  for (let page = 0; page < pages; page++)
    for (let field = 0; field < SPECIES_FIELDS; field++) if (any(table(page, field))) usedFields |= 1 << field;
  memory.fill(STATE, 0, TABLES - STATE);
}

/** @inline */
export function isUsed(field: i32): bool {
  return (usedFields & (1 << field)) != 0;
}

/** What a loaded team needs of a turn. @inline */
export function uses(team: i32): i32 {
  return team == 0 ? firstUses : secondUses;
}

/** Loads the first team from five vectors of species, which are `step` bytes apart. */
export function loadFirst(from: usize, step: usize): void {
  firstUses = loadTeam(0, from, step);
}

export function loadSecond(from: usize, step: usize): void {
  secondUses = loadTeam(TEAM, from, step);
}

/** @inline */
function loadTeam(team: i32, from: usize, step: usize): i32 {
  set(team, SPECIES, v128.load(from));
  set(team + 1, SPECIES, v128.load(from + step));
  set(team + 2, SPECIES, v128.load(from + 2 * step));
  set(team + 3, SPECIES, v128.load(from + 3 * step));
  set(team + 4, SPECIES, v128.load(from + 4 * step));
  // Ants matter without their move, to the animals they guard.
  lookUp(team, ((1 << MEMBER) - 1) | ((moves | (1 << MARCH)) << MEMBER));
  const possibleMoves =
    possibleMove(team, HARASS) |
    possibleMove(team, TSUNAMI) |
    possibleMove(team, MARCH) |
    possibleMove(team, GROUP_ATTACK) |
    possibleMove(team, STORM);
  lookUp(team, (possibleMoves << DEALS) | (possibleMoves << SIDE_EFFECT));
  const traits = needsOf(team, 0) | needsOf(team, 1) | needsOf(team, 2) | needsOf(team, 3) | needsOf(team, 4);
  return traits | (possibleMoves * MOVES) | (isUsed(HEAL_BEFORE_RECOIL) ? HEALS_FIRST : 0);
}

/** A swizzle looks sixteen indices up in a page of sixteen species, and gives 0 for those outside it. @inline */
function lookUp(team: i32, fields: i32): void {
  const a = get(team, SPECIES);
  const b = get(team + 1, SPECIES);
  const c = get(team + 2, SPECIES);
  const d = get(team + 3, SPECIES);
  const e = get(team + 4, SPECIES);
  for (let left = fields & usedFields; left; left &= left - 1) {
    const offset = <usize>(ctz(left) * LANES);
    const values = v128.load(offset, TABLES);
    v128.store(offset + address(team, 0), i8x16.swizzle(values, a));
    v128.store(offset + address(team + 1, 0), i8x16.swizzle(values, b));
    v128.store(offset + address(team + 2, 0), i8x16.swizzle(values, c));
    v128.store(offset + address(team + 3, 0), i8x16.swizzle(values, d));
    v128.store(offset + address(team + 4, 0), i8x16.swizzle(values, e));
  }
  if (pages > 1) lookUpLaterPages(team, fields & usedFields);
}

function lookUpLaterPages(team: i32, fields: i32): void {
  for (let page = 1; page < pages; page++) {
    for (let slot = team; slot < team + TEAM; slot++) {
      const index = i8x16.sub(get(slot, SPECIES), i8x16.splat(<i8>(page * LANES)));
      for (let left = fields; left; left &= left - 1)
        set(slot, ctz(left), or(get(slot, ctz(left)), i8x16.swizzle(table(page, ctz(left)), index)));
    }
  }
}

/** The move's bit, if any lane has enough members for it, dead or alive. @inline */
function possibleMove(team: i32, move: i32): i32 {
  if (!(moves & (1 << move))) return 0;
  const member = MEMBER + move;
  const enough = hasEnoughMembers(
    move,
    get(team, member),
    get(team + 1, member),
    get(team + 2, member),
    get(team + 3, member),
    get(team + 4, member),
  );
  return (<i32>any(enough)) << move;
}

/** @inline */
function needsOf(team: i32, position: i32): i32 {
  const slot = team + position;
  const breath = <i32>any(get(slot, BREATHES)) * BREATH;
  const frenzy = <i32>any(get(slot, FRENZY_AT)) * FRENZY;
  const afterEffects = or(or(get(slot, HEAL_BEFORE_RECOIL), get(slot, RECOIL)), get(slot, HEAL_AFTER_RECOIL));
  return (breath | frenzy | (<i32>any(afterEffects) * AFTER_EFFECTS)) << position;
}

/** @inline */
function table(page: i32, field: i32): v128 {
  return v128.load(tableAddress(page, field));
}
