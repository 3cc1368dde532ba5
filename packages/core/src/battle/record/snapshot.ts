import type { Fighter } from "../engine/board/fighter.ts";
import type { Match } from "../engine/match.ts";

/** A status at one moment. */
export interface StatusSnapshot {
  /** Its name. */
  readonly name: string;
  /** The turns it has left, or `null` if it is unlimited. */
  readonly turns: number | null;
}

/** An animal at one moment. */
export interface AnimalSnapshot {
  /** The number that stands for it in events. */
  readonly instance: number;
  /** The name it is registered under. */
  readonly name: string;
  /** 0 if it is dead. */
  readonly hp: number;
  /** Its max HP now. */
  readonly maxHp: number;
  /** Its damage now. */
  readonly damage: number;
  /** Its level, if it has the trait `Level`. Otherwise it is of level 1. */
  readonly level?: number;
  /** The name of its item, if it holds one. */
  readonly item?: string;
  /** Its statuses, oldest first. */
  readonly statuses: readonly StatusSnapshot[];
}

/** A battle at one moment, as plain data for a screen. */
export interface Snapshot {
  /** The turn being played or last played: 0 before the first. */
  readonly turn: number;
  /** Team 1 and team 2, each by position, with `null` for an empty one. */
  readonly teams: readonly (readonly (AnimalSnapshot | null)[])[];
}

export function snapshotOf({ battle: { turn, first, second } }: Match): Snapshot {
  return { turn, teams: [first, second].map(({ fighters }) => [...fighters].map(animalSnapshot)) };
}

function animalSnapshot(fighter: Fighter | undefined): AnimalSnapshot | null {
  if (!fighter) return null;
  const { instance, name, hp, maxHp, damage } = fighter;
  const statuses = fighter.statuses.map(({ name, turns }) => ({ name, turns: turns === Infinity ? null : turns }));
  const { level, levelTraits, item } = fighter.kit;
  return { instance, name, hp, maxHp, damage, ...(levelTraits && { level }), ...(item && { item }), statuses };
}

/** The first way in which `actual` is not `expected`, in words. */
export function firstDifference(expected: Snapshot, actual: Snapshot): string | undefined {
  if (actual.turn !== expected.turn) return `it ends after turn ${actual.turn}, where it had reached ${expected.turn}`;
  for (const [side, team] of expected.teams.entries()) {
    for (const [position, was] of team.entries()) {
      const is = actual.teams[side]?.[position] ?? null;
      if (!isSame(was, is))
        return `team ${side + 1}, position ${position} has ${describe(is)}, where it had ${describe(was)}`;
    }
  }
  return undefined;
}

function isSame(a: AnimalSnapshot | null, b: AnimalSnapshot | null): boolean {
  if (!a || !b) return a === b;
  const hasSameNumbers = a.instance === b.instance && a.hp === b.hp && a.maxHp === b.maxHp && a.damage === b.damage;
  return hasSameNumbers && a.name === b.name && statusesOf(a) === statusesOf(b);
}

/** A status is named after its class by default, and a compiler may number that: `Burning2`. */
function statusesOf({ statuses }: AnimalSnapshot): string {
  return JSON.stringify(statuses.map(({ name, turns }) => [name.replace(/\d+$/, ""), turns]));
}

function describe(animal: AnimalSnapshot | null): string {
  if (!animal) return "nobody";
  const { name, hp, maxHp, damage } = animal;
  return `${name} (${hp} of ${maxHp} HP, ${damage} damage${describeStatuses(animal)})`;
}

function describeStatuses({ statuses }: AnimalSnapshot): string {
  return statuses.reduce((text, { name, turns }) => `${text}, ${name}${turns === null ? "" : ` for ${turns}`}`, "");
}
