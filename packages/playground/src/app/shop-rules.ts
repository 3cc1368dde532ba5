import type { Registry, ShopRules } from "@war/core";
import { Run } from "@war/shop";
import { messageOf } from "../page.tsx";

/** A game's shop with the defaults filled in, or why it cannot be played, or nothing if it has none. */
export function shopOf(registry: Registry): ShopRules | string | undefined {
  try {
    return registry.rules.shop && new Run({ registry }).rules;
  } catch (error) {
    return messageOf(error);
  }
}

/** Of a card that names none. */
export function defaultCost(registry: Registry): number {
  const shop = shopOf(registry);
  return typeof shop === "object" ? shop.price : 0;
}
