import { definePlugin } from "@war/core";

export default definePlugin({
  name: "weaker-dragon",
  patch: { Dragon: { maxHp: 30, damage: 3, traits: { Flying: { damage: 1 } } } },
});
