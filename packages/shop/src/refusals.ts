import { WarError } from "@war/core";

export function notInShop(method: string): never {
  throw new WarError("invalid-move", `${method} works only in a battle. In a shop, a card can give and set.`);
}
