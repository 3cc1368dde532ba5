import { WarError, type WarErrorCode } from "./errors.ts";
import { isNumeric, nearestName } from "./names.ts";
import { printable, show } from "./text.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isWhole(value: unknown, min = 0, max = Number.MAX_SAFE_INTEGER): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** What a message calls the thing that it refuses. As a function, it costs nothing while all is well. */
export type Subject = string | (() => string);

function nameOf(what: Subject): string {
  return typeof what === "string" ? what : what();
}

/** Returns `value` if it is a whole number in range, and refuses it under the name `what` otherwise. */
export function whole(code: WarErrorCode, what: Subject, value: unknown, min = 0, max?: number): number {
  if (isWhole(value, min, max)) return value;
  const range = max !== undefined ? ` from ${min} to ${max}` : min > Number.MIN_SAFE_INTEGER ? `, ${min} or more` : "";
  throw new WarError(code, `${nameOf(what)} must be a whole number${range}, but is ${show(value)}.`);
}

/** A name must print on one line, and must not read as an ID. */
export function checkName(code: WarErrorCode, what: string, name: unknown): string {
  if (typeof name === "string" && name.trim() && !isNumeric(name.trim()) && printable(name) === name) return name;
  throw new WarError(code, `${what} must be one line of text that is not a number, but is ${show(name)}.`);
}

export function checkKeys(code: WarErrorCode, what: Subject, value: object, allowed: readonly string[]): void {
  for (const key of Object.keys(value))
    if (!allowed.includes(key)) refuseKey(code, what, "an unknown key", key, allowed);
}

/**
 * Refuses options that are not an object, or that have a key which is not known. An option that was ignored would give
 * a wrong answer in silence.
 *
 * @param what - Who takes the options, for the message.
 * @throws {@link WarError} `invalid-argument`, with the nearest option as its `suggestion` if one is close.
 */
export function checkOptions(what: string, options: unknown, known: readonly string[]): void {
  const code = "invalid-argument";
  if (!isRecord(options))
    throw new WarError(code, `${what} takes an object of options, { ${known.join(", ")} }, not ${show(options)}.`);
  for (const key in options) if (!known.some((each) => each === key)) refuseKey(code, what, "no option", key, known);
}

function refuseKey(code: WarErrorCode, what: Subject, problem: string, key: string, known: readonly string[]): never {
  const suggestion = nearestName(key, known);
  const advice = suggestion ? `Did you mean "${suggestion}"?` : `It takes: ${known.join(", ") || "nothing"}.`;
  throw new WarError(code, `${nameOf(what)} has ${problem} ${show(key)}. ${advice}`, { subject: key, suggestion });
}

/** Returns `value` if it is true or false, and refuses it under the name `what` otherwise. */
export function flag(code: WarErrorCode, what: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new WarError(code, `${what} must be true or false, but is ${show(value)}.`);
}

/** Refuses a stored file that a later release wrote. */
export function checkVersion(what: string, version: unknown, newest: number): void {
  if (whole("invalid-file", `The ${what}'s version`, version, 1) <= newest) return;
  throw new WarError(
    "unsupported-version",
    `This ${what} has format version ${show(version)}, and this release reads up to ${newest}. Upgrade the @war packages.`,
  );
}

/** Refuses a static number, as in `static id = 60`, that belongs in the class's record `home` and would be ignored. */
export function refuseStrayStatics(code: WarErrorCode, Class: object, home: string, keys: readonly string[]): void {
  const statics = Class as Record<string, Record<string, unknown> | number | undefined>;
  for (const key of keys) {
    const value = statics[key];
    if (typeof value === "number" && (statics[home] as Record<string, unknown>)[key] === undefined)
      throw new WarError(
        code,
        `${show(Class)}.${key} would be ignored. Put it in "static readonly ${home} = { ${key}: ${value}, … }".`,
      );
  }
}
