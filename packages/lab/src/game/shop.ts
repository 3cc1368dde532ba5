import type { Registry, ShopRules } from "@war/core";
import { Run } from "@war/shop";

/** A game's shop, with its defaults. It throws for a game with none, or one that cannot be played. */
export function shopOf(registry: Registry): ShopRules {
  return new Run({ registry }).rules;
}
