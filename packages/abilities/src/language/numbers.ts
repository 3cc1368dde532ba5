import type { Range } from "@war/core";

const MOST = 1_000_000;

/** Each kind of number that a phrase may hold, as `{damage}`. Without its `+`, it is also the name of the number's knob. */
export const NUMBERS: Readonly<Record<string, Range>> = {
  damage: { min: 0, max: MOST },
  "+damage": { min: -MOST, max: MOST },
  "+hp": { min: -MOST, max: MOST },
  heal: { min: 0, max: MOST },
  poison: { min: 0, max: MOST },
  count: { min: 1, max: 100 },
  targets: { min: 1, max: 100 },
  chance: { min: 0, max: 100 },
  below: { min: 0, max: MOST },
  times: { min: 1, max: MOST },
};

/** The value of each of an ability's knobs. */
export type Values = Readonly<Record<string, number>>;
