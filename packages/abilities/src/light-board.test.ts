import { expect, test } from "vitest";
import { compareBoards } from "../../../scripts/random-sheet.ts";

test("random sheets have the same winner, turns, survivors and dice on both boards", () => {
  let played = 0;
  for (let seed = 0; seed < 150; seed++) played += compareBoards(seed, 25);
  expect(played).toBeGreaterThan(0.9 * 150 * 25);
});
