// An option's type is checked when a question is asked, and its range where it is used.
import { checkOptions, printable, WarError } from "@war/core";
import * as v from "valibot";
import { OptionError, type OptionName } from "./option-error.ts";

// A schema's message finishes the sentence "It must be…".
export const NUMBER = v.number("a number");
export const TEXT = v.string("a string");
export const RECORD = v.custom((value) => Object.prototype.toString.call(value) === "[object Object]", "an object");
export const listOf = (item: v.GenericSchema): v.GenericSchema => v.array(item, "a list");

export function checkType(name: string, value: unknown, schema: v.GenericSchema): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const place = issue.path ? `${name}[${v.getDotPath(issue) ?? ""}]` : name;
  const problem = `${place} must be ${issue.message}, but is ${issue.received}.`;
  throw new WarError("invalid-argument", printable(problem), { subject: name });
}

/** Refuses an option that has no schema, or does not fit it. One that is `undefined` is as good as absent. */
export function checkTypes<Options extends object>(what: string, options: Options, schemas: Schemas<Options>): void {
  checkOptions(what, options, Object.keys(schemas));
  for (const [name, value] of Object.entries(options))
    checkType(name, value, v.optional(schemas[name as keyof Options]));
}

/** A schema for each option, so that the compiler notices one that is left out. */
export type Schemas<Options> = Readonly<Record<keyof Options, v.GenericSchema>>;

export function checkWhole(name: string, value: number, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
  throw new WarError("invalid-argument", `${name} must be a whole number${range}, but is ${value}.`);
}

export function checkBetween(
  name: OptionName | "target" | "timeout",
  value: number,
  above: number,
  below: number,
): number {
  if (value > above && value <= below) return value;
  const problem = `must be above ${above}${below < Infinity ? ` and at most ${below}` : ""}, but is ${value}.`;
  if (name === "target" || name === "timeout") throw new WarError("invalid-argument", `${name} ${problem}`);
  throw new OptionError("invalid-argument", (nameOf) => `${nameOf(name)} ${problem}`);
}
