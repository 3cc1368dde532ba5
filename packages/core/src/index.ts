/**
 * The engine of both games, and the registry that finds their animals and player types.
 *
 * @module @war/core
 */
export type { Entry } from "./catalog.ts";
export { WarError, type WarErrorCode, type WarErrorOptions } from "./errors.ts";
export { definePlugin, type Plugin } from "./plugin.ts";
export { Random } from "./random.ts";
export { Registry } from "./registry.ts";
export { printable } from "./text.ts";

export { Animal, type AnimalClass } from "./battle/animal.ts";
export type {
  BattleEvent,
  BattleEventMap,
  BattleResult,
  Cause,
  Deed,
  HpChange,
  SpeciesSummary,
} from "./battle/events.ts";
export { explainBattle, narrateBattle, type Narration } from "./battle/explain.ts";
export { Game, RULES_VERSION, type GameOptions, type Setup } from "./battle/game.ts";
export { parseLineup, parseTeam } from "./battle/lineup.ts";
export {
  readReplay,
  recordBattle,
  type Board,
  type Replay,
  type ReplayAnimal,
  type ReplayTurn,
} from "./battle/replay.ts";
export type { AnimalReference, Slot, WoundedSlot } from "./battle/setup.ts";
export { defineSpecialMove, type SpecialMove } from "./battle/special-move.ts";
export type { Species } from "./battle/species.ts";
export { Status, type StatusOptions } from "./battle/status.ts";
export { Poisoned, Shielded, Stunned } from "./battle/statuses.ts";
export { TEAM_SIZE, type Team, type TeamNumber } from "./battle/team.ts";
export {
  defineTrait,
  traitsOf,
  type Family,
  type HeldTrait,
  type MembersOf,
  type Range,
  type Trait,
  type TraitDefinition,
  type TraitUse,
} from "./battle/trait.ts";
export { formatResult, formatTranscript, type FormatOptions } from "./battle/transcript.ts";

export { Arena, type ArenaOptions, type Controller, type MoveForecast } from "./arena/arena.ts";
export { bestOf } from "./arena/best-of.ts";
export type { ArenaEvent, ArenaEventMap, Named } from "./arena/events.ts";
export { forecastFight, type FightForecast, type Survivor } from "./arena/fight.ts";
export type { Cell, Direction } from "./arena/grid.ts";
export { formatArenaEvent } from "./arena/messages.ts";
export type { SavedArena, SavedFellowship, SavedPlayer } from "./arena/saved.ts";
export { Fellowship } from "./arena/fellowship.ts";
export { Hit } from "./arena/hit.ts";
export { Player, type PlayerClass, type PlayerKind } from "./arena/player.ts";
