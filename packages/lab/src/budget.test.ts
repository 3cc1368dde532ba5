import { expect, test } from "vitest";
import { Budget } from "./budget.ts";

test("the usual budget can be extended", () => {
  const budget = new Budget({ battles: 8000 }, {}, 10_000);
  budget.extend();
  expect([budget.used, budget.left]).toEqual([0.4, 12_000]);
});

test("a budget that the user set is never extended", () => {
  const budget = new Budget({ battles: 8000 }, { battles: 10_000 }, 50_000);
  budget.extend();
  expect([budget.used, budget.left]).toEqual([0.8, 2000]);
});
