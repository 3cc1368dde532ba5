/** The `RULES_VERSION` of the engine that the kernel imitates. */
export declare const MODELLED_RULES = 1;
/** A vector holds one byte for each of sixteen battles. */
export declare const LANES = 16;
export declare const LANE_MAX = 255;
export declare const HARASS = 0;
export declare const TSUNAMI = 1;
export declare const MARCH = 2;
export declare const GROUP_ATTACK = 3;
export declare const STORM = 4;
export declare const MAX_HP = 0;
export declare const DAMAGE = 1;
export declare const FRENZY_DAMAGE = 2;
/** The highest HP at which it is frenzied. */
export declare const FRENZY_AT = 3;
export declare const PIERCES = 4;
/** It follows the Position Rule. */
export declare const AIMS = 5;
export declare const BREATHES = 6;
export declare const HEAL_BEFORE_RECOIL = 7;
export declare const RECOIL = 8;
export declare const HEAL_AFTER_RECOIL = 9;
export declare const TAKES = 10;
export declare const REVENGE_BEFORE_ANTS = 11;
export declare const ANT_REVENGE = 12;
export declare const REVENGE_AFTER_ANTS = 13;
export declare const REVIVES = 14;
export declare const LEADS = 15;
/** Five fields, by move. */
export declare const MEMBER = 16;
/** The ants that guard an ally are the family that marches. */
export declare const ANT: number;
/** Five fields, by move. */
export declare const DEALS = 21;
/** Three fields: what a harasser heals, a swimmer loses, and an ant gives the others. */
export declare const SIDE_EFFECT = 26;
export declare const SPECIES_FIELDS = 29;
export declare const WANTS_WINNER = 0;
export declare const WANTS_HP = 1;
export declare const WANTS_ENDINGS = 2;
export declare const DETAIL_REASON = 10;
/** Two bytes, the low one first. */
export declare const DETAIL_TURNS = 11;
export declare const DETAIL_BYTES = 13;
/** The most battles, or columns, in one call. The more there are to sort, the more alike each sixteen. */
export declare const MAX_BATTLES = 32768;
/** The most rows in one call: a column's points, 2 a win, must fit a byte. */
export declare const MAX_ROWS = 127;
export declare const SCRATCH = 256;
export declare const STATE = 1024;
export declare const TABLES = 16384;
export declare const ROWS = 24576;
/** Wins and then losses, as `MAX_ROWS` 32-bit counts each. */
export declare const ROW_TOTALS = 25600;
/** For each byte, the numbers of its set bits, one to a byte. */
export declare const RANKS = 26624;
/** From `cross`, a byte a column: its points. */
export declare const POINTS = 28672;
/** A byte a battle: 1, 2, or 0 for a draw. */
export declare const WINNERS: number;
export declare const INPUT: number;
export declare const DETAILS: number;
/** Two bytes a column. `cross` keeps no details, so it can use their place. */
export declare const COLUMN_ORDER: number;
/** Working space for kinds.ts, and then for queue.ts. */
export declare const KINDS: number;
export declare const QUEUE: number;
