/**
 * The engine of both games, and the registry that finds their animals and player types.
 *
 * @module @war/core
 */
export type { Entry } from "./catalog.ts";
export { checkOptions } from "./checks.ts";
export { WarError, type WarErrorCode, type WarErrorOptions } from "./errors.ts";
export { nearestName, singularsOf } from "./names.ts";
export { definePlugin, pluginOf, type Phrase, type Plugin } from "./plugin.ts";
export { Random } from "./random.ts";
export { Registry } from "./registry.ts";
export { printable } from "./text.ts";

export { Animal, type AnimalClass } from "./battle/plugin-api/animal.ts";
export type {
  BattleEvent,
  BattleEventMap,
  BattleResult,
  BuffDetails,
  Cause,
  DamageDetails,
  Deed,
  EventContext,
  EffectDetails,
  HpChange,
  Modifier,
  SpeciesSummary,
} from "./battle/record/events.ts";
export { explainBattle, narrateBattle, type Narration } from "./battle/record/explain.ts";
export { Game, type ForkOptions } from "./battle/engine/game.ts";
export type { GameOptions, Reseed, Setup } from "./battle/engine/setup/plan.ts";
export {
  readPatch,
  writePatch,
  type EarlierPatch,
  type Changes,
  type Patch,
  type SpeciesChanges,
  type StatChange,
  type SummonChanges,
  type UnitChanges,
} from "./battle/plugin-api/changes.ts";
export { Aura, type AuraOptions, type TraitAura } from "./battle/plugin-api/aura.ts";
export { defineAnimal } from "./battle/plugin-api/define-animal.ts";
export { defineItem } from "./battle/plugin-api/define-item.ts";
export type { Hook, TraitHooks, TraitReactions } from "./battle/plugin-api/hooks.ts";
export { allyAhead, allyBehind, lastDamageOf, profileOf, type Profile } from "./battle/plugin-api/profile.ts";
export { formatTrait, parseTrait } from "./battle/plugin-api/parse-trait.ts";
export { Level } from "./battle/plugin-api/level.ts";
export { line } from "./battle/plugin-api/line.ts";
export type { ReactionName } from "./battle/plugin-api/reactions.ts";
export type { BattleControls, DueReaction, LineWatcher, TurnRule } from "./battle/plugin-api/turns.ts";
export type { Rules, TurnContext } from "./battle/plugin-api/rules.ts";
export {
  SHOP_REACTIONS,
  type Lasting,
  type Shop,
  type ShopReactionName,
  type ShopRules,
} from "./battle/plugin-api/shop.ts";
export type { SavedGame } from "./battle/record/saved-game.ts";
export type { AnimalSnapshot, Snapshot, StatusSnapshot } from "./battle/record/snapshot.ts";
export { checkTeam, parseLineup, parseTeam } from "./battle/engine/setup/lineup.ts";
export { formatSlot, parseSlot } from "./battle/engine/setup/slot-text.ts";
export { speciesOf } from "./battle/engine/classes/species-of.ts";
export type { Board, Replay, ReplayAnimal, ReplayTurn } from "./battle/record/replay.ts";
export type { AnimalReference, ChangedSlot, NamedSlot, Slot } from "./battle/engine/setup/setup.ts";
export { defineSpecialMove, describeNeeds, type SpecialMove } from "./battle/plugin-api/special-move.ts";
export type { Species } from "./battle/plugin-api/species.ts";
export { Status, type StatusOptions } from "./battle/plugin-api/status.ts";
export { Boosted, Poisoned, Shielded, Stunned, type BoostedOptions } from "./battle/plugin-api/statuses.ts";
export type { Team, TeamNumber } from "./battle/plugin-api/team.ts";
export {
  defineTrait,
  descriptionAt,
  ownMethodsOf,
  traitsOf,
  type Family,
  type HeldTrait,
  type MembersOf,
  type Range,
  type Trait,
  type TraitDefinition,
  type TraitUse,
} from "./battle/plugin-api/trait.ts";
export type { Unit, UnitTeam } from "./battle/plugin-api/unit.ts";
export { RULES_VERSION } from "./battle/record/rules-version.ts";
export { readReplay } from "./battle/record/read-replay.ts";
export { recordBattle } from "./battle/record/record-battle.ts";
export { ReplayStepper, type ReplayedAnimal } from "./battle/record/stepper.ts";
export { formatResult, formatTranscript, type FormatOptions } from "./battle/record/transcript.ts";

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
