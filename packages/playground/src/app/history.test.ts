import { expect, test } from "vitest";
import { withNumbers } from "./drafts.ts";
import { ORCHARD } from "./gallery.ts";
import { travel, withStep } from "./history.ts";
import { EMPTY_WORKSPACE } from "./storage.ts";
import { NO_WORK } from "./work.ts";

const set = (workspace, name, numbers) =>
  withStep(workspace, { work: withNumbers(workspace.work, name, numbers), chosen: name }, "");
const stored = (workspace) => JSON.parse(JSON.stringify(workspace));

test("a change that changes nothing is no step, and leaves what can be redone", () => {
  const undone = travel(set(EMPTY_WORKSPACE, "Cat", { maxHp: 22 }), "past");
  expect(set(undone, "Cat", { maxHp: 25 })).toMatchObject({ past: [], future: undone.future });
});

test("to undo the opening of a sheet brings back just the work from before, and to redo it just the sheet's", () => {
  const before = set(EMPTY_WORKSPACE, "Cat", { maxHp: 22 });
  const opened = withStep(before, { work: { ...NO_WORK, sheet: ORCHARD, shelved: before.work } }, "opening");
  const edited = set(opened, "Hen", { damage: 9 });
  const undone = travel(travel(stored(edited), "past"), "past");
  expect([undone.work, undone.chosen]).toEqual([before.work, "Cat"]);
  const redone = travel(travel(stored(undone), "future"), "future");
  expect([redone.work, redone.chosen, redone.past.length]).toEqual([stored(edited).work, "Hen", 3]);
});
