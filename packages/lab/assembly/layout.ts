// The kernel's rule numbers and its memory. This file is both AssemblyScript and TypeScript, so the two sides cannot
// disagree. AssemblyScript cannot import the engine, so the lab's layout.test.ts holds the rule numbers equal to its own.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- AssemblyScript would follow an import.
/// <reference path="./portable.d.ts" />

/** The size of a team. It cannot be changed here alone, since the hot code is written out for each of five positions. */
export const TEAM = 5;
export const MAX_TURNS = 1000;
export const STALEMATE_TURNS = 10;

/** A vector holds one byte for each of sixteen battles. */
export const LANES = 16;
export const LANE_MAX = 255;

// The special moves, in order.
export const HARASS = 0;
export const TSUNAMI = 1;
export const MARCH = 2;
export const GROUP_ATTACK = 3;
export const STORM = 4;
export const MOVE_COUNT = STORM + 1;

/** How many living members a move needs. @inline */
export function membersNeeded(move: i32): i32 {
  return move == MARCH ? TEAM : move == GROUP_ATTACK ? 2 : 3;
}

// What the tables say of a species. A flag is 0 or 255. Each field takes one bit of a 32-bit mask in loading.ts,
// and the kernel does not compile with more. A field that every battle needs goes before `MEMBER`.
export const MAX_HP = 0;
export const DAMAGE = 1;
export const FRENZY_DAMAGE = 2;
/** The highest HP at which it is frenzied. */
export const FRENZY_AT = 3;
export const PIERCES = 4;
/** It follows the Position Rule. */
export const AIMS = 5;
export const BREATHES = 6;
export const HEAL_BEFORE_RECOIL = 7;
export const RECOIL = 8;
export const HEAL_AFTER_RECOIL = 9;
export const TAKES = 10;
export const REVENGE_BEFORE_ANTS = 11;
export const ANT_REVENGE = 12;
export const REVENGE_AFTER_ANTS = 13;
export const REVIVES = 14;
export const LEADS = 15;
/** Five fields, by move. */
export const MEMBER = LEADS + 1;
/** The ants that guard an ally are the family that marches. */
export const ANT = MEMBER + MARCH;
/** Five fields, by move. */
export const DEALS = MEMBER + MOVE_COUNT;
/** Three fields: what a harasser heals, a swimmer loses, and an ant gives the others. */
export const SIDE_EFFECT = DEALS + MOVE_COUNT;
export const SPECIES_FIELDS = SIDE_EFFECT + MARCH + 1;

// How much `play` keeps of a finished battle. Each includes the one before.
export const WANTS_WINNER = 0;
export const WANTS_HP = 1;
export const WANTS_ENDINGS = 2;

// A battle's details: ten HPs, and then its ending.
export const DETAIL_REASON = 2 * TEAM;
/** Two bytes, the low one first. */
export const DETAIL_TURNS = DETAIL_REASON + 1;
export const DETAIL_BYTES = DETAIL_TURNS + 2;

// Why a battle ended, unless by elimination, which is 0.
export const BY_STALEMATE = 1;
export const BY_TURN_LIMIT = 2;

/** The most battles, or columns, in one call. The more there are to sort, the more alike each sixteen. */
export const MAX_BATTLES = 32768;
/** The most rows in one call: a column's points, 2 a win, must fit a byte. */
export const MAX_ROWS = 127;

// Byte addresses.
export const SCRATCH = 0x100;
export const STATE = 0x400;
export const TABLES = 0x4000;
export const ROWS = 0x6000;
/** Wins and then losses, as `MAX_ROWS` 32-bit counts each. */
export const ROW_TOTALS = 0x6400;
/** For each byte, the numbers of its set bits, one to a byte. */
export const SET_BITS = 0x6800;
/** From `cross`, a byte a column: its points. */
export const POINTS = 0x7000;
/** A byte a battle: 1, 2, or 0 for a draw. */
export const WINNERS = POINTS + MAX_BATTLES;
export const INPUT = WINNERS + MAX_BATTLES;
export const DETAILS = INPUT + 2 * TEAM * MAX_BATTLES;
/** Two bytes a column. `cross` keeps no details, so it can use their place. */
export const COLUMN_ORDER = DETAILS;
/** Working space for kinds.ts, and then for queue.ts. */
export const KINDS = DETAILS + DETAIL_BYTES * MAX_BATTLES;
export const QUEUE = KINDS + 2 * MAX_BATTLES;

/** Where one field of a page's sixteen species starts. @inline */
export function tableAddress(page: i32, field: i32): i32 {
  return TABLES + (page * SPECIES_FIELDS + field) * LANES;
}
