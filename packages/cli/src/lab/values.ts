// Parsers for the values of the lab's flags.
import { InvalidArgumentError } from "commander";

const MAX_VALUES = 10_000;
const RANGE = /^(-?\d+)(?:(?:\.\.|-)(-?\d+)(?::(\d+))?)?$/;

/** A `--knob`, with what follows its `=`, if anything does. */
export interface KnobFlag<Range> {
  readonly name: string;
  readonly range: Range | undefined;
}

export function decimal(text: string): number {
  if (text.trim() && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError("It must be a number such as 0.5.");
}

export function signedDecimal(text: string): number {
  return /^-[\d.]/.test(text) ? -decimal(text.slice(1)) : decimal(text);
}

/** Every value of `10..40`, or with a step, of `10..40:5`. */
export function range(text: string): number[] {
  const [, first, last = first, every = "1"] = RANGE.exec(text) ?? [];
  const [from, step] = [Number(first), Number(every)];
  const length = Math.floor((Number(last) - from) / step) + 1;
  if (!(length >= 1) || step === 0)
    throw new InvalidArgumentError("It must be a number, or a rising range such as 10..40 or 10..40:5.");
  if (length > MAX_VALUES)
    throw new InvalidArgumentError(
      `That is too large: ${length} values, of at most ${MAX_VALUES}. Narrow it, or add a step.`,
    );
  return Array.from({ length }, (_, index) => from + index * step);
}

/** The two ends of `10..40`. */
export function bounds(text: string): { min: number; max: number } {
  const [, first, last = first, step] = RANGE.exec(text) ?? [];
  const [min, max] = [Number(first), Number(last)];
  if (min > max) throw new InvalidArgumentError("That range is empty. It must rise, as 10..40 does.");
  if (!(min <= max) || step) throw new InvalidArgumentError("It must be a range with no step, such as 10..40.");
  return { min, max };
}

/** A parser for a repeatable `NAME` or `NAME=RANGE`. */
export function knobs<Range>(parse: (text: string) => Range) {
  return (text: string, earlier: readonly KnobFlag<Range>[] = []): KnobFlag<Range>[] => {
    const [, name = text, given] = /^(.*)=(.*)$/s.exec(text) ?? [];
    return [...earlier, { name, range: given === undefined ? undefined : parse(given.trim()) }];
  };
}

export function shard(text: string): [number, number] {
  const [, part, parts] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (part && parts && part <= parts) return [part, parts];
  throw new InvalidArgumentError("It must be like 3/16, counting from 1.");
}
