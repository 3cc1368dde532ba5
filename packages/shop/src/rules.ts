import { checkOptions, printable, WarError, type ShopRules } from "@war/core";
import * as v from "valibot";
import { show } from "./refusals.ts";

const DEFAULTS: ShopRules = {
  rounds: 12,
  lives: 5,
  gold: 10,
  price: 3,
  roll: 1,
  offers: [3, 3, 3, 3, 4, 4, 4, 4, 5],
  items: [1, 1, 2],
  tiers: [1, 3, 5, 7, 9, 11],
  levels: [3, 6],
  most: 50,
};

/** A schema, and the words that finish "It must be…". */
type Check = readonly [v.GenericSchema, string];

function whole(min: number, max: number): Check {
  return [v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), `a whole number from ${min} to ${max}`];
}

function byRound([schema, words]: Check): Check {
  return [v.union([schema, v.pipe(v.array(schema), v.nonEmpty())]), `${words}, or a list of those`];
}

function rising([schema, words]: Check, step: number): Check {
  const rises = (list: unknown[]): boolean =>
    list.every((each, at) => at === 0 || Number(each) >= Number(list[at - 1]) + step);
  return [v.pipe(v.array(schema), v.maxLength(99), v.check(rises)), `a rising list, with each entry ${words}`];
}

const CHECKS: Readonly<Record<keyof ShopRules, Check>> = {
  rounds: whole(1, 100),
  lives: whole(1, 1000),
  gold: byRound(whole(0, 1e6)),
  price: whole(0, 1e6),
  roll: whole(0, 1e6),
  offers: byRound(whole(1, 20)),
  items: byRound(whole(0, 20)),
  tiers: rising(whole(1, 1000), 0),
  levels: rising(whole(2, 1000), 1),
  most: whole(1, 1e6),
};

/** A game's `rules.shop`, checked and with the defaults filled in. */
export function readRules(given: Partial<ShopRules> | undefined): ShopRules {
  if (!given) refuse("This game has no shop. Give it one in its rules: { shop: {} }.");
  checkOptions("rules.shop", given, Object.keys(DEFAULTS));
  const rules = Object.entries(CHECKS).map(([name, [schema, words]]) => {
    const { [name as keyof ShopRules]: value = DEFAULTS[name as keyof ShopRules] } = given;
    if (!v.is(schema, value)) refuse(`rules.shop.${name} must be ${words}, but is ${show(value)}.`);
    return [name, value];
  });
  return Object.freeze(Object.fromEntries(rules)) as ShopRules;
}

export function inRound(rule: number | readonly number[], round: number): number {
  return typeof rule === "number" ? rule : (rule[Math.min(round, rule.length) - 1] as number);
}

export function refuse(problem: string): never {
  throw new WarError("invalid-plugin", printable(problem));
}
