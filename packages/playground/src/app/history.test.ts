import { expect, test } from "vitest";
import { withNumbers } from "./drafts.ts";
import { travel, withoutRun, withStep } from "./history.ts";
import { EMPTY_DESK } from "./storage.ts";

const set = (desk, numbers, run) =>
  withStep(desk, { work: withNumbers(desk.work, "Cat", numbers) }, { label: "", run });
const elsewhere = (desk, numbers) => ({ ...desk, work: withNumbers(desk.work, "Cat", numbers) });
const cat = (desk) => desk.work.drafts.Cat?.changes;

test("the keys of one run are one step, which a refusal takes back", () => {
  const typed = [1, 10, 100].reduce((desk, maxHp) => set(desk, { maxHp }, "run"), set(EMPTY_DESK, { maxHp: 22 }));
  expect([typed.past.length, cat(typed), cat(travel(typed, "past"))]).toEqual([2, { maxHp: 100 }, { maxHp: 22 }]);
  expect(withoutRun(typed, "run")).toEqual(set(EMPTY_DESK, { maxHp: 22 }));
  expect(withoutRun(typed, "another")).toBe(typed);
});

test("undo and redo leave what another tab did to the same animal", () => {
  const undone = travel(elsewhere(set(EMPTY_DESK, { maxHp: 22 }), { damage: 9 }), "past");
  expect(cat(undone)).toEqual({ damage: 9 });
  expect(cat(travel(undone, "future"))).toEqual({ maxHp: 22, damage: 9 });
});

test("a step is not undone over another tab's change to the same number", () => {
  expect(travel(elsewhere(set(EMPTY_DESK, { maxHp: 22 }), { maxHp: 23 }), "past")).toBeUndefined();
});
