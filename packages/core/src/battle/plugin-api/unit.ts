import type { Animal } from "./animal.ts";
import type { SummonChanges } from "./changes.ts";
import type { Lasting, Shop } from "./shop.ts";
import type { Team } from "./team.ts";

type Numbers = "name" | "hp" | "maxHp" | "damage" | "position" | "isDead" | "random";
type Effects = "takeDamage" | "heal" | "changeStats" | "addStatus" | "announce";

/**
 * The few members of {@link Animal} that a sentence needs. Every animal is a unit, and so is each of the plain objects on
 * the lab's light board and in a shop. So code that uses no more than this is written once, and plays on all three.
 */
export interface Unit extends Pick<Animal, Numbers | Effects> {
  /** Its own team, itself included. */
  readonly allies: UnitTeam;
  /** The other team. */
  readonly enemies: UnitTeam;
}

/** The members of {@link Team} that a sentence needs. */
export interface UnitTeam extends Pick<Team, "number" | "size" | "isLine" | "roster"> {
  /** The shop that it stands in. In a battle there is none. */
  readonly shop?: Shop;
  /** See {@link Team.at}. */
  at(position: number): Unit | undefined;
  /** See {@link Team.living}. */
  living(): Unit[];
  /** See {@link Team.summon}. */
  summon(kind: Unit | string, position: number, changes?: SummonChanges): Unit | undefined;
  /** See {@link Team.destroy}. */
  destroy(unit: Unit): void;
  /** See {@link Team.give}. */
  give(unit: Unit, trait: string, lasts?: Lasting): void;
  /** See {@link Team.take}. */
  take(unit: Unit, trait: string): void;
}
