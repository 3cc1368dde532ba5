import { expect, test } from "vitest";
import { goal } from "../check/goal.ts";
import { gaugesOf } from "./gauges.ts";
import { neediest } from "./needs.ts";

function next(kind, band, values) {
  const goals = Object.entries(values).map(([card, value]) =>
    goal(kind, value, { low: value, high: value }, band, card),
  );
  const { card, need } = neediest(gaugesOf(goals), new Set(Object.keys(values)), 0.4);
  return [card, Math.sign(need)];
}

const PICKS = { min: 0.1, max: 0.9 };

test("a card within its goal is weakened first, if it takes the picks of several weak ones", () => {
  expect(next("pick", PICKS, { Asp: 0.8, Bee: 0.01, Cod: 0.02, Doe: 0.4 })).toEqual(["Asp", -1]);
});

test("a single weak card is strengthened", () => {
  expect(next("pick", PICKS, { Asp: 0.8, Bee: 0.01, Cod: 0.4, Doe: 0.4 })).toEqual(["Bee", 1]);
});

test("among gains the furthest goes first, so that the numbers do not race to the bottom", () => {
  expect(next("gain", { min: -1, max: 1 }, { Asp: 2, Bee: 2, Cod: -4 })).toEqual(["Cod", 1]);
});
