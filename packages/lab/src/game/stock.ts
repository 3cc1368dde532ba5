import { tavern } from "@war/abilities";
import * as base from "@war/animals";
import { groupAttack, PackLeader, Reborn, weatherTheStorm } from "@war/bonus";
import { line, type Family, type SpecialMove } from "@war/core";

/** The `RULES_VERSION` of the engine that the kernel imitates. */
export const MODELLED_RULES: number = 4;

/** The names of the ready-made turn rules. */
export const STOCK_TURNS: ReadonlyMap<unknown, string> = new Map([
  [line.turns, "line"],
  [tavern.turns, "tavern"],
]);

/** The traits that the kernel models. They are matched by identity, so a namesake is not one of them. */
export const STOCK_TRAITS: readonly Family[] = [
  base.Piercing,
  base.Frenzied,
  base.Draining,
  base.Reckless,
  base.FireBreathing,
  base.Peaceful,
  base.Armored,
  base.Vengeful,
  base.Guarded,
  Reborn,
  base.Flying,
  base.Swimming,
  base.Colonial,
  base.Canine,
  PackLeader,
  base.Legendary,
];

/** The special moves that it models, in the order it plays them. */
export const STOCK_MOVES: readonly SpecialMove[] = [
  base.harass,
  base.summonTsunami,
  base.marchAndConquer,
  groupAttack,
  weatherTheStorm,
];
