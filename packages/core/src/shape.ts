// Checks the shape of stored JSON. A schema library would add a tenth to the weight of this package.
import { isList, isRecord, isWhole } from "./checks.ts";
import { WarError } from "./errors.ts";
import { show } from "./text.ts";

/** Gives `undefined` for a sound value, and else the path to the fault and the fault: `.hp[3] is missing`. */
export type Shape = (value: unknown) => string | undefined;

export function test(expected: string, isSound: (value: unknown) => boolean): Shape {
  return (value) => {
    if (isSound(value)) return undefined;
    return value === undefined ? " is missing" : ` must be ${expected}, but is ${show(value)}`;
  };
}

export const text: Shape = (value) => test("text", (each) => typeof each === "string")(value);

export function wholeIn(min: number, max?: number): Shape {
  const range = max !== undefined ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : "";
  return test(`a whole number${range}`, (value) => isWhole(value, min, max ?? Infinity));
}

export function anyOf(...values: unknown[]): Shape {
  return test(values.map(show).join(" or "), (value) => values.includes(value));
}

/** A fault is reported as one of the first shape. */
export function either(first: Shape, second: Shape): Shape {
  return (value) => second(value) && first(value);
}

export function optional(shape: Shape): Shape {
  return (value) => (value === undefined ? undefined : shape(value));
}

export function listOf(shape: Shape, length?: number): Shape {
  return (value) => {
    if (!isList(value)) return test("a list", isList)(value);
    if (length !== undefined && value.length !== length) return ` must have ${length} items, but has ${value.length}`;
    const index = value.findIndex(shape);
    return index < 0 ? undefined : `[${index}]${shape(value[index]) ?? ""}`;
  };
}

export function object(fields: Readonly<Record<string, Shape>>): Shape {
  const entries = Object.entries(fields);
  return (value) => {
    if (!isRecord(value)) return test("an object", isRecord)(value);
    for (const [key, shape] of entries) {
      const fault = shape(value[key]);
      if (fault) return `.${key}${fault}`;
    }
    return undefined;
  };
}

/** Refuses a stored file, if there is a fault to refuse it for. */
export function refuseDamaged(what: string, fault: string | undefined): void {
  if (fault) throw new WarError("invalid-file", `This ${what} is damaged: ${fault.replace(/^\./, "")}.`);
}
