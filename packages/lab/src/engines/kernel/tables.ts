import {
  Armored,
  Draining,
  FireBreathing,
  Frenzied,
  Guarded,
  Peaceful,
  Piercing,
  Reckless,
  Vengeful,
} from "@war/animals";
import { PackLeader, Reborn } from "@war/bonus";
import { speciesOf, traitsOf, type AnimalClass, type Family, type SpecialMove } from "@war/core";
import * as Layout from "../../../assembly/layout.ts";
import { STOCK_MOVES } from "../../game/stock.ts";

/** A registry as the kernel reads it. */
export interface Tables {
  /** For each sixteen animals and each field of the layout, a byte an animal. */
  readonly bytes: Uint8Array;
  readonly pages: number;
  /** A bit for each stock move that is registered. */
  readonly moves: number;
}

const YES = 0xff;

/** @param classes - `undefined` for an animal that the kernel will never be given. */
export function compileTables(classes: readonly (AnimalClass | undefined)[], moves: readonly SpecialMove[]): Tables {
  const { LANES, TABLES, tableAddress } = Layout;
  const pages = Math.ceil(classes.length / LANES);
  const bytes = new Uint8Array(tableAddress(pages, 0) - TABLES);
  classes.forEach((Class, animal) => {
    for (const [field, value] of Class ? fieldsOf(Class) : []) {
      const at = tableAddress(Math.floor(animal / LANES), field) - TABLES + (animal % LANES);
      // No HP is above the lanes' limit, so a larger amount does just what the limit does.
      bytes[at] = Math.min(value, Layout.LANE_MAX);
    }
  });
  return {
    bytes,
    pages,
    moves: STOCK_MOVES.reduce((bits, move, index) => bits | (Number(moves.includes(move)) << index), 0),
  };
}

/** The most that one of its blows can be before any armour. */
export function strongestBlow(Class: AnimalClass, damage: number): number {
  return Math.max(damage, frenziedDamage(Class, damage));
}

/** The most revenge that one blow on it can draw. */
export function greatestRevenge(Class: AnimalClass): number {
  return (option(Class, Vengeful, "damage") ?? 0) + (Layout.TEAM - 1) * (option(Class, Guarded, "damage") ?? 0);
}

function option(Class: AnimalClass, trait: Family, key: string): number | undefined {
  return traitsOf(Class).find((held) => held.trait === trait)?.options[key] as number | undefined;
}

function frenziedDamage(Class: AnimalClass, damage: number): number {
  return Math.floor((damage * (option(Class, Frenzied, "deals") ?? 100)) / 100);
}

function fieldsOf(Class: AnimalClass): [field: number, value: number][] {
  const { maxHp, damage } = speciesOf(Class);
  const amount = (trait: Family, key: string): number => option(Class, trait, key) ?? 0;
  // −1 for a trait it lacks. An inner trait's effect comes first, and an outer one's targets win.
  const place = (trait: Family): number => traitsOf(Class).findIndex((held) => held.trait === trait);
  const flag = (isSet: boolean): number => (isSet ? YES : 0);
  return [
    [Layout.MAX_HP, maxHp],
    [Layout.DAMAGE, damage],
    [Layout.FRENZY_DAMAGE, frenziedDamage(Class, damage)],
    [Layout.FRENZY_AT, Math.max(0, amount(Frenzied, "below") - 1)],
    [Layout.PIERCES, flag(place(Piercing) >= 0)],
    [Layout.AIMS, flag(place(FireBreathing) < 0 && place(Peaceful) < 0)],
    [Layout.BREATHES, flag(place(FireBreathing) > place(Peaceful))],
    [
      place(Draining) < place(Reckless) ? Layout.HEAL_BEFORE_RECOIL : Layout.HEAL_AFTER_RECOIL,
      amount(Draining, "heal"),
    ],
    [Layout.RECOIL, amount(Reckless, "recoil")],
    [Layout.TAKES, option(Class, Armored, "takes") ?? 100],
    [
      place(Vengeful) < place(Guarded) ? Layout.REVENGE_BEFORE_ANTS : Layout.REVENGE_AFTER_ANTS,
      amount(Vengeful, "damage"),
    ],
    [Layout.ANT_REVENGE, amount(Guarded, "damage")],
    [Layout.REVIVES, flag(place(Reborn) >= 0)],
    [Layout.LEADS, flag(place(PackLeader) >= 0)],
    ...STOCK_MOVES.flatMap(({ family }, move): [number, number][] => [
      [Layout.MEMBER + move, flag(place(family) >= 0)],
      [Layout.DEALS + move, amount(family, "damage")],
      ...(move <= Layout.MARCH
        ? [[Layout.SIDE_EFFECT + move, amount(family, move === Layout.TSUNAMI ? "recoil" : "heal")] as [number, number]]
        : []),
    ]),
  ];
}
