import { WarError } from "@war/core";

export function notInShop(method: string): never {
  throw new WarError("invalid-move", `${method} works only in a battle. In a shop, a card can give and set.`);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A value as an error shows it. JSON would call NaN and Infinity null. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : `${value as number}`;
}
