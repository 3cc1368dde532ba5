import { WarError, type WarErrorCode } from "./errors.ts";
import { isNumeric, isSlipFor, nearestName } from "./names.ts";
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
  const stray = Object.keys(value).find((key) => !allowed.includes(key));
  if (stray === undefined) return;
  const nearest = nearestName(stray, allowed);
  const advice = nearest ? `Did you mean "${nearest}"?` : `It takes: ${allowed.join(", ") || "nothing"}.`;
  throw new WarError(code, `${nameOf(what)} has an unknown key ${show(stray)}. ${advice}`);
}

/**
 * Refuses a key that looks like a misspelling of a known option which was not given, such as `maxturns`. Other extra
 * keys are allowed, so that a wider object can be passed as options.
 *
 * @param what - Who takes the options, for the message.
 * @throws {@link WarError} `invalid-argument`, with the option that was meant as its `suggestion`.
 */
export function refuseMisspeltOptions(what: string, options: object, known: readonly string[]): void {
  for (const key in options) {
    if (known.includes(key)) continue;
    const suggestion = known.find((option) => !(option in options) && isSlipFor(key, option));
    if (!suggestion) continue;
    const message = `${what} has no option ${show(key)}. Did you mean "${suggestion}"?`;
    throw new WarError("invalid-argument", message, { subject: key, suggestion });
  }
}

/** Refuses a stored file that a later release wrote. */
export function checkVersion(what: string, version: unknown, newest: number): void {
  if (whole("invalid-file", `The ${what}'s version`, version, 1) <= newest) return;
  throw new WarError(
    "unsupported-version",
    `This ${what} has format version ${show(version)}, and this release reads up to ${newest}. Upgrade the @war packages.`,
  );
}
