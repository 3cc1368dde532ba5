import { expect, test } from "vitest";
import { formProblem } from "./form-problem.ts";

const species = { name: "Crab", maxHp: 1, damage: 0 };

test.each([
  [{ species }, undefined],
  [{ species: { ...species, name: " " } }, "Give it a name that is not a number."],
  [{ species: { ...species, maxHp: NaN } }, "Its max HP must be a whole number, 1 or more."],
  [{ species: { ...species, damage: 1.5 } }, "Its damage must be a whole number, 0 or more."],
  [{ species, traits: [{ name: "Armored", options: { takes: NaN } }] }, "One of the numbers for Armored is empty."],
])("the form judges %j", (animal, problem) => {
  expect(formProblem(animal)).toBe(problem);
});
