// The knobs that a balancing may turn, and a setting of them: one value for each.
import { printable, WarError, type Patch, type Registry } from "@war/core";
import { checkType, checkTypes, checkWhole, NUMBER, TEXT } from "../../options/checks.ts";
import { findKnobs, type Knob } from "../../game/knobs.ts";
import type { BalanceOptions, KnobChange, KnobRange } from "./answer.ts";

export type Setting = readonly number[];

/** No number grows or shrinks by more than this factor, unless its range says so. */
export const FURTHEST = 100;

/** A patch's size has no measure for 0, so a knob stays on the side of 0 where it is, and one at 0 is left out. */
export function chooseKnobs(registry: Registry, { knobs, lock = [], ban = [], check }: BalanceOptions): Knob[] {
  const banned = ban.map((reference) => registry.animal(reference).name);
  const locked = lock.flatMap((pattern) => findKnobs(registry, pattern)).map(({ name }) => name);
  const isFree = ({ name, animal }: Knob): boolean => !locked.includes(name) && !banned.includes(animal);
  const idle = findKnobs(registry, "*").filter((knob) => !knob.isInPlay && knob.value !== 0 && isFree(knob));
  const chosen = new Map<string, Knob>();
  for (const given of knobs ?? ["*"]) {
    const range = typeof given === "string" ? { name: given } : given;
    checkTypes<KnobRange>("A knob", range, { name: TEXT, min: NUMBER, max: NUMBER });
    checkType("A knob's name", range.name, TEXT);
    const named = findKnobs(registry, range.name).filter(
      (knob) => knob.value !== 0 && (knobs !== undefined || turnsByDefault(knob)),
    );
    if (knobs && named.length === 0) throw refusal(`${range.name} is 0, and a 0 stays as it is. Patch it to 1 first.`);
    for (const knob of named.filter(isFree)) {
      chosen.set(knob.name, narrow(knob, range));
      // Its higher levels may have to follow, or they would hold it back.
      for (const level of idle.filter((each) => isAbove(each, knob) && !chosen.has(each.name)))
        chosen.set(level.name, narrow(level, {}));
    }
  }
  if (chosen.size === 0 && !check) throw refusal("There is no number to turn: every knob is locked or banned.");
  return [...chosen.values()];
}

/** The name of the whole number that a knob is one level of. */
export function numberOf({ name, isInborn }: Knob): string {
  return isInborn ? name.replace(/At\d+$/, "") : name;
}

function isAbove(level: Knob, knob: Knob): boolean {
  return level.animal === knob.animal && level.name > knob.name && numberOf(level) === numberOf(knob);
}

/** HP, damage and the numbers in sentences that are in play. */
function turnsByDefault({ trait, key, isInborn, isInPlay }: Knob): boolean {
  return trait === undefined ? key !== "cost" : isInborn && isInPlay;
}

function narrow(knob: Knob, range: Omit<KnobRange, "name">): Knob {
  const { name, value } = knob;
  const [near, far] = [Math.sign(value), value * FURTHEST];
  const given = (end: "min" | "max"): number | undefined =>
    range[end] === undefined ? undefined : checkWhole(`${name}'s ${end}`, range[end], Number.MIN_SAFE_INTEGER);
  const least = value > 0 ? Math.max(1, knob.min) : knob.min;
  const most = value > 0 ? knob.max : Math.min(-1, knob.max);
  const min = Math.max(least, given("min") ?? Math.min(near, far));
  const max = Math.min(most, given("max") ?? Math.max(near, far));
  if (min <= max) return { ...knob, min, max };
  const allowed = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  const cause = (range.min ?? -Infinity) > (range.max ?? Infinity) ? "rise" : `reach values ${allowed}`;
  throw refusal(`The range ${range.min ?? ""}..${range.max ?? ""} of ${name} is empty. It must ${cause}.`);
}

function refusal(message: string): WarError {
  return new WarError("invalid-argument", printable(message));
}

export function changesOf(knobs: readonly Knob[], setting: Setting): KnobChange[] {
  return knobs
    .map(({ animal, trait, key, value }, index) => ({
      animal,
      ...(trait && { trait }),
      key,
      from: value,
      to: setting[index] ?? value,
    }))
    .filter(({ from, to }) => from !== to);
}

export function sizeOf(changes: readonly Pick<KnobChange, "from" | "to">[]): number {
  return changes.reduce((size, { from, to }) => size + Math.abs(Math.log(to / from)), 0);
}

/**
 * Each knob's value under a patch, and the knobs that it names. It is refused if it sets anything else, which the answer's
 * patch would then lose.
 */
function settingUnder(registry: Registry, patch: Patch): { knobs: Knob[]; values: Map<string, number> } {
  const patched = registry.clone().patch(patch);
  const knobs = Object.entries(patch).flatMap(([animal, { traits = {}, ...numbers }]) => {
    const options = Object.entries(traits).flatMap(([trait, each]) =>
      Object.keys(each).map((key) => `${trait}.${key}`),
    );
    return [...Object.keys(numbers), ...options].flatMap((key) => findKnobs(registry, `${animal}.${key}`));
  });
  return { knobs, values: new Map(findKnobs(patched, "*").map(({ name, value }) => [name, value])) };
}

/** The knobs that may turn, with those that `from` names; where they start; and which those are. */
export function knobsOf(
  registry: Registry,
  options: BalanceOptions,
): { knobs: Knob[]; start: Setting; named: number[] } {
  const from = settingUnder(registry, options.from ?? {});
  const chosen = options.check ? [] : chooseKnobs(registry, options);
  const isIn = (some: readonly Knob[]) => (knob: Knob) => some.some(({ name }) => name === knob.name);
  const others = from.knobs.filter((knob) => knob.value !== 0 && !isIn(chosen)(knob)).map((knob) => narrow(knob, {}));
  const order = [...registry.animals, ...registry.items].map(({ name }) => name);
  const knobs = [...chosen, ...others].sort((a, b) => order.indexOf(a.animal) - order.indexOf(b.animal));
  const start = knobs.map(({ name, value }) => from.values.get(name) ?? value);
  return { knobs, start, named: [...knobs.keys()].filter((at) => isIn(from.knobs)(knobs[at] as Knob)) };
}
