import { expect, test } from "vitest";
import { adviceOn } from "./tune-advice.ts";

test.each([
  [0.436, "finer precision"],
  [0.51, "Widen the ranges"],
])("a score of 0.531 whose interval starts at %d advises: %s", (low, advice) => {
  const suggestion = { score: 0.531, low, high: 0.627 };
  const grid = [suggestion, { score: 0.7, low: 0.6, high: 0.8 }];
  expect(adviceOn({ axes: [{ values: [1, 2] }], grid, target: 0.5, suggestion })).toContain(advice);
});
