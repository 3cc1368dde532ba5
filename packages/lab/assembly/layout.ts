// The kernel's memory. This file is both AssemblyScript and TypeScript, so the two sides cannot disagree about it.

/** The `RULES_VERSION` of the engine that the kernel imitates. */
export const MODELLED_RULES = 1;
/** A vector holds one byte for each of sixteen battles. */
export const LANES = 16;
export const LANE_MAX = 255;

// The special moves, in order.
export const HARASS = 0;
export const TSUNAMI = 1;
export const MARCH = 2;
export const GROUP_ATTACK = 3;
export const STORM = 4;

// What the tables say of a species. A flag is 0 or 255.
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
export const MEMBER = 16;
/** The ants that guard an ally are the family that marches. */
export const ANT = MEMBER + MARCH;
/** Five fields, by move. */
export const DEALS = 21;
/** Three fields: what a harasser heals, a swimmer loses, and an ant gives the others. */
export const SIDE_EFFECT = 26;
export const SPECIES_FIELDS = 29;

// How much `play` keeps of a finished battle. Each includes the one before.
export const WANTS_WINNER = 0;
export const WANTS_HP = 1;
export const WANTS_ENDINGS = 2;

// A battle's details: ten HPs, and then its ending.
export const DETAIL_REASON = 10;
/** Two bytes, the low one first. */
export const DETAIL_TURNS = 11;
export const DETAIL_BYTES = 13;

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
export const RANKS = 0x6800;
/** From `cross`, a byte a column: its points. */
export const POINTS = 0x7000;
/** A byte a battle: 1, 2, or 0 for a draw. */
export const WINNERS = POINTS + MAX_BATTLES;
export const INPUT = WINNERS + MAX_BATTLES;
export const DETAILS = INPUT + 10 * MAX_BATTLES;
/** Two bytes a column. `cross` keeps no details, so it can use their place. */
export const COLUMN_ORDER = DETAILS;
/** Working space for kinds.ts, and then for queue.ts. */
export const KINDS = DETAILS + DETAIL_BYTES * MAX_BATTLES;
export const QUEUE = KINDS + 2 * MAX_BATTLES;
