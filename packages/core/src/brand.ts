import { WarError } from "./errors.ts";

// A registered symbol is the same in every copy of this package; the value stored under it is not.
const BRAND = Symbol.for("@war/core");
const THIS_COPY = {};

/** Marks a value, and all that inherits from it, as made by this copy of the package. */
export function brand(value: object): void {
  Object.defineProperty(value, BRAND, { value: THIS_COPY });
}

/** Names the cause when `value` comes from another copy, where `instanceof` would only fail obscurely. */
export function refuseOtherCopy(value: unknown, what: string): void {
  const copy = (value as Record<symbol, unknown> | null | undefined)?.[BRAND];
  if (copy === undefined || copy === THIS_COPY) return;
  throw new WarError(
    "duplicate-core",
    `${what} comes from a second copy of @war/core. Make @war/core a peer dependency of the plugin, do not bundle it, and run "npm dedupe".`,
  );
}
