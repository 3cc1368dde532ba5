import type { Range } from "@war/core";
import type { NumberPiece } from "./match.ts";

const MOST = 1_000_000;

const RANGES = new Map<string, Range>([
  ["count", { min: 1, max: 100 }],
  ["targets", { min: 1, max: 100 }],
  ["chance", { min: 0, max: 100 }],
  ["tier", { min: 1, max: 100 }],
  ["level", { min: 1, max: 100 }],
  ["times", { min: 1, max: MOST }],
]);

/** The values that a number may take, by its gap: `damage`, or with a sign `+damage`. */
export function rangeOf(gap: string): Range {
  return RANGES.get(gap) ?? { min: gap.startsWith("+") ? -MOST : 0, max: MOST };
}

/** The value of each of an ability's knobs. */
export type Values = Readonly<Record<string, number>>;

/** A number has a knob for each level that it lists: `damage`, `damageAt2`, `damageAt3`. */
export function knobAt(knob: string, level: number): string {
  return level === 1 ? knob : `${knob}At${level}`;
}

/** A number's value for each level that it lists, with its knobs turned. */
export function valuesOf({ knob, values }: NumberPiece, turned: Values): number[] {
  return values.map((value, at) => turned[knobAt(knob, at + 1)] ?? value);
}

/** The last also serves all higher levels. */
export function valueAt(piece: NumberPiece, turned: Values, level: number): number {
  return valuesOf(piece, turned)[Math.max(1, Math.min(level, piece.values.length)) - 1] as number;
}
