// Control characters, line breaks and the marks that reorder a line. Joiners stay: emoji and many scripts need them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Makes text safe to print on one line of a terminal, by spelling control characters out as `\u001b`.
 * The library's own formatters already do this to every name.
 */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Puts text in double quotes that it cannot close. */
export function quote(text: string): string {
  return printable(JSON.stringify(text));
}

/** A short, safe rendering of any value, for error messages. */
export function show(value: unknown): string {
  if (typeof value === "string") return quote(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "function") return printable(value.name || "an anonymous class");
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
