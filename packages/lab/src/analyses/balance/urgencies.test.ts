import { expect, test } from "vitest";
import { goal } from "../check/goal.ts";
import { gaugesOf } from "./gauges.ts";
import { Urgencies } from "./urgencies.ts";

const exact = (kind, value, band, card) => goal(kind, value, { low: value, high: value }, band, card);
const gaugesAt = (gain, draws) =>
  gaugesOf([exact("gain", gain, { min: -1, max: 1 }, "Asp"), exact("draws", draws, { min: 0, max: 0.1 })]);

test("a missed goal counts more only if it has not come much nearer", () => {
  const [urgencies, now] = [new Urgencies(), gaugesAt(2, 0)];
  const cost = urgencies.costOf(now, 0);
  expect([urgencies.insist(gaugesAt(5, 0), now, 0), urgencies.costOf(now, 0)]).toEqual([false, cost]);
  expect([urgencies.insist(gaugesAt(2.1, 0), now, 0), urgencies.costOf(now, 0)]).toEqual([true, 1.5 * cost]);
});

test.each([
  ["far off are given up in the end, and a card is not", 0.2, ["Asp"]],
  ["just over their limit are never given up", 0.11, [undefined, "Asp"]],
])("draws that stay %s", (_, draws, owners) => {
  const [urgencies, gauges] = [new Urgencies(), gaugesAt(5, draws)];
  for (let round = 0; round < 20; round++) urgencies.insist(gauges, gauges, 0);
  expect(urgencies.open(gauges).map(({ owner }) => owner)).toEqual(owners);
});
