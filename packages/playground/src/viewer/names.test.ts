import { expect, test } from "vitest";
import { named } from "./names.ts";

test("names take the place of the players' numbers, if there are any", () => {
  const text = "Ant (P1:0) hits Ox (P2:3). Player 2's line closes up.";
  expect(named(text, ["Ann", "Player 1"])).toBe("Ant (Ann #0) hits Ox (Player 1 #3). Player 1's line closes up.");
  expect(named(text, undefined)).toBe(text);
});
