import type { Animal, AnimalClass } from "./animal.ts";

/** How many positions a team has. */
export const TEAM_SIZE = 5;

/** Team 1 has the first turn. */
export type TeamNumber = 1 | 2;

/** Five positions, 0 to 4. An animal sees its own team as `allies` and the other as `enemies`. */
export interface Team {
  /** Which team this is. */
  readonly number: TeamNumber;

  /** The animal at a position, living or dead. `undefined` if the position is empty or outside 0 to 4. */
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
   * @returns The newcomer, or `undefined` if the position is taken or `maxPerTeam` of its kind are alive.
   */
  summon<Class extends AnimalClass>(Class: Class, position: number): InstanceType<Class> | undefined;

  /** Exchanges what stands in two positions: living, dead or nothing. */
  swap(a: number, b: number): void;

  /**
   * Runs `task`, and tells the damage that it deals as the work of `ally`: events name it as their `agent`. The battle
   * itself is not changed, so reactions still see the animal that is acting as the source.
   */
  creditTo(ally: Animal, task: () => void): void;
}
