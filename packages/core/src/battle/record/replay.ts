import type { Setup } from "../engine/setup/plan.ts";
import type { TeamNumber } from "../plugin-api/team.ts";
import type { BattleEvent, BattleResult, SpeciesSummary } from "./events.ts";

export const FORMAT = "war-replay";
export const VERSION = 3;

/** All the positions at one moment: team 1's, then team 2's. */
export interface Board {
  /** The instance number of the animal in each position, or `null` if it is empty. */
  readonly occupants: readonly (number | null)[];
  /** The HP in each position. 0 is dead or empty. */
  readonly hp: readonly number[];
}

/** One turn of a {@link Replay}, with the board it left. */
export interface ReplayTurn extends Board {
  /** Its number, from 1. */
  readonly turn: number;
  /** Whose turn it was, or `null` if it belonged to both. */
  readonly team: TeamNumber | null;
  /** What happened, without the `turn-start`, `turn-end` and `end` events. */
  readonly events: readonly BattleEvent[];
}

/** An animal that took part in a {@link Replay}. */
export interface ReplayAnimal {
  /** The number that stands for it in events and boards. */
  readonly instance: number;
  /** Its index in the replay's `species`. */
  readonly species: number;
  /** Its team. */
  readonly team: TeamNumber;
}

/** A whole battle as plain JSON, which can be shown without a registry. Ignore fields and events you do not know. */
export interface Replay {
  /** Tells a replay from other JSON. */
  readonly format: "war-replay";
  /** The format's version. Every later release reads it. */
  readonly version: number;
  /** The {@link RULES_VERSION} it was played under. Format version 1 may lack it. */
  readonly rulesVersion?: number;
  /** The names of the plugins it was played with. Format version 1 may lack them. */
  readonly plugins?: readonly string[];
  /** True if the teams were lines. See {@link Rules.closeRanks}. */
  readonly closeRanks?: boolean;
  /** What repeats the battle, given the same plugins. */
  readonly setup: Setup;
  /** Each species that took part. */
  readonly species: readonly SpeciesSummary[];
  /** Each animal that took part, the summoned included. */
  readonly animals: readonly ReplayAnimal[];
  /** The board before turn 1. */
  readonly start: Board;
  /** Every turn. */
  readonly turns: readonly ReplayTurn[];
  /** How it ended. */
  readonly result: BattleResult;
}

/** The name of each animal of a replay, by instance number. */
export function namesIn({ animals, species }: Replay): Map<number | null, string> {
  return new Map(animals.map((animal) => [animal.instance, species[animal.species]?.name ?? ""]));
}
