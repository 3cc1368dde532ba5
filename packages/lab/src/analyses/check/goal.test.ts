import { expect, test } from "vitest";
import { goal, isOutOfReach } from "./goal.ts";

const around = (value, half) => goal("gain", value, { low: value - half, high: value + half }, { min: -1, max: 1 });

test.each([
  ["early on, luck may bring in a value that is just outside", 1.1, 1, 0.05, false],
  ["but not one that is far outside", 1.6, 1, 0.05, true],
  ["half-way, an interval that will shrink to fit is within reach", 0.7, 0.4, 0.5, false],
  ["but not one whose value is too near the limit", 0.95, 0.4, 0.5, true],
  ["at the end, only a goal that is met is", 0.8, 0.25, 1, true],
])("%s", (_, value, half, done, expected) => {
  expect([value, -value].map((each) => isOutOfReach(around(each, half), done))).toEqual([expected, expected]);
});
