import type { Animal, AnimalClass } from "./animal.ts";
import type { SummonChanges } from "./changes.ts";
import type { Profile } from "./profile.ts";
import type { Lasting } from "./shop.ts";
import type { Unit } from "./unit.ts";

/** How many positions a team has in Animal War, and unless a game's rules say otherwise. */
export const TEAM_SIZE = 5;

export const MAX_TEAM_SIZE = 8;

/** In Animal War, team 1 has the first turn. */
export type TeamNumber = 1 | 2;

/** A row of positions, numbered from 0. An animal sees its own team as `allies` and the other as `enemies`. */
export interface Team {
  /** Which team this is. */
  readonly number: TeamNumber;

  /** How many positions it has. */
  readonly size: number;

  /** Whether it is a line with no gaps, which the dead leave. See {@link Rules.closeRanks}. */
  readonly isLine: boolean;

  /** Every registered animal, as patched, by its name. */
  readonly roster: ReadonlyMap<string, Profile>;

  /** The animal at a position, living or dead. `undefined` if the position is empty or does not exist. */
  at(position: number): Animal | undefined;

  /** A new list of the living animals, by position. */
  living(): Animal[];

  /**
   * The Position Rule: the living animal nearest a position, among those that pass `filter`. In a tie, the lower
   * position wins.
   *
   * @throws {@link WarError} `invalid-argument` if `position` is not a finite number.
   */
  nearest(position: number, filter?: (animal: Animal) => boolean): Animal | undefined;

  /**
   * Puts a new animal in a position that is empty or holds a dead one. It can be hit at once, but does not join attacks
   * that have already begun. In a line it is pushed in, or joins the back if the position is past the end.
   *
   * If a plugin has replaced the class, its replacement is summoned.
   *
   * @param Class - A class, or the name of a registered animal, which may be written as a card would: "a Chick", "Foxes".
   * An animal stands for a plain one of its kind.
   * @param changes - Other numbers or traits for this one animal.
   * @returns The newcomer, or `undefined` if the position is taken, the line is full, or `maxPerTeam` of its kind are alive.
   * @throws {@link WarError} `invalid-argument` for a position that does not exist, a class that is not an animal, or
   * malformed changes; `invalid-species` for a malformed class; and `invalid-trait` for a wrong trait or option.
   */
  summon<Class extends AnimalClass>(
    Class: Class | Unit | string,
    position: number,
    changes?: SummonChanges,
  ): InstanceType<Class> | undefined;

  /**
   * Brings a dead animal of this team back with `hp`, or its max HP if that is less. It keeps its fields and numbers,
   * but its statuses ended with its death. This is not a summon, so no reaction is called. In a line it is
   * pushed in where it died.
   *
   * @returns False if it is alive or dying, another has taken its position, the line is full, or `maxPerTeam` of its kind are alive.
   * @throws {@link WarError} `invalid-argument` if the animal is not of this team, and `invalid-amount` unless `hp` is
   * a whole number, 1 or more.
   */
  revive(animal: Animal, hp: number): boolean;

  /**
   * Exchanges what stands in two positions: living, dead or nothing. A line then closes up.
   *
   * @throws {@link WarError} `invalid-argument` for a position that does not exist.
   */
  swap(a: number, b: number): void;

  /**
   * Takes all the HP of an animal of this team, through any defence or shield. That counts as hurting it.
   *
   * @throws {@link WarError} `invalid-argument` if the animal is not of this team.
   */
  destroy(animal: Animal): void;

  /**
   * Gives a living animal of this team an item, in place of any that it holds, or a keyword, unless it has it.
   *
   * @param trait - One of {@link Registry.traits}, by name.
   * @param lasts - In a game with a shop, how long it has it.
   * @throws {@link WarError} `invalid-trait` for an unknown trait, or one with a mixin, which only a class can have; and
   * `invalid-argument` if the animal is not of this team.
   */
  give(animal: Animal, trait: string, lasts?: Lasting): void;

  /**
   * Takes an item or a keyword from an animal of this team, if it has it. It and its allies then react to the loss.
   *
   * @throws {@link WarError} As {@link give} does.
   */
  take(animal: Animal, trait: string): void;

  /**
   * Runs `task`, and credits `ally` with the damage that it deals: the events name `ally` as their `agent`. The battle
   * itself is not changed, so reactions still see the animal that is acting as the source.
   */
  creditTo(ally: Animal, task: () => void): void;
}
