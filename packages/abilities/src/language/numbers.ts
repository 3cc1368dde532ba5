import type { Range } from "@war/core";

const MOST = 1_000_000;

const RANGES = new Map<string, Range>([
  ["count", { min: 1, max: 100 }],
  ["targets", { min: 1, max: 100 }],
  ["chance", { min: 0, max: 100 }],
  ["times", { min: 1, max: MOST }],
]);

/** The values that a number may take, by its gap: `damage`, or with a sign `+damage`. */
export function rangeOf(gap: string): Range {
  return RANGES.get(gap) ?? { min: gap.startsWith("+") ? -MOST : 0, max: MOST };
}

/** The value of each of an ability's knobs. */
export type Values = Readonly<Record<string, number>>;
