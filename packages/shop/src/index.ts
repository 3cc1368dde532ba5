/**
 * The game that people play: a run of shopping and fighting, and a bot that learns it.
 *
 * @module @war/shop
 */
export { Run, type Bot, type Member, type Offer, type RunOptions } from "./run.ts";
export type { Move } from "./moves.ts";
export type { Form } from "./unit.ts";
export type { SavedRun } from "./saved-run.ts";
export { formatRunEvent, type Outcome, type RunEvent, type RunEventMap, type Whom } from "./events.ts";
export { League, type LeagueOptions } from "./bot/league.ts";
export type { Lessons } from "./bot/lessons.ts";
export type { CardTally, Season } from "./bot/practice.ts";
export type { Lot } from "./bot/trial.ts";
