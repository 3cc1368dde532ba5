import type { Animal, AnimalClass } from "./animal.ts";
import type { UnitChanges } from "./changes.ts";

/** How many positions a team has in Animal War, and unless a game's rules say otherwise. */
export const TEAM_SIZE = 5;

export const MAX_TEAM_SIZE = 8;

/** Team 1 has the first turn. */
export type TeamNumber = 1 | 2;

/** A row of positions, numbered from 0. An animal sees its own team as `allies` and the other as `enemies`. */
export interface Team {
  /** Which team this is. */
  readonly number: TeamNumber;

  /** How many positions it has. */
  readonly size: number;

  /** The animal at a position, living or dead. `undefined` if the position is empty or does not exist. */
  at(position: number): Animal | undefined;

  /** A new list of the living animals, by position. */
  living(): Animal[];

  /** The Position Rule: the living animal nearest a position, among those that pass `filter`. A tie goes to the lower. */
  nearest(position: number, filter?: (animal: Animal) => boolean): Animal | undefined;

  /**
   * Puts a new animal in a dead or empty position. It can be hit at once, and attacks from the next list of attackers.
   *
   * If a plugin has replaced the class, its replacement is summoned.
   *
   * @param changes - Other numbers or traits for this one animal.
   * @returns The newcomer, or `undefined` if the position is taken or `maxPerTeam` of its kind are alive.
   */
  summon<Class extends AnimalClass>(
    Class: Class,
    position: number,
    changes?: UnitChanges,
  ): InstanceType<Class> | undefined;

  /**
   * Brings a dead animal of this team back, with its own fields and numbers, and `hp` up to its max HP. Its statuses
   * ended with its death. It is no summon, so nothing reacts to it.
   *
   * @returns False if it is alive, another has taken its position, or `maxPerTeam` of its kind are alive.
   */
  revive(animal: Animal, hp: number): boolean;

  /** Exchanges what stands in two positions: living, dead or nothing. */
  swap(a: number, b: number): void;

  /**
   * Runs `task`, and tells the damage that it deals as the work of `ally`: events name it as their `agent`. The battle
   * itself is not changed, so reactions still see the animal that is acting as the source.
   */
  creditTo(ally: Animal, task: () => void): void;
}
