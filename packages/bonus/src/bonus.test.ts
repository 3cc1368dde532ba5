import { Dog } from "@war/animals";
import { expect, test } from "vitest";
import { after, eventsOf, game, withBonus as registry } from "../../../test/battle.ts";
import { Cerberus } from "./index.ts";

test.each([
  ["a Phoenix deals 4", "Phoenix", "Post", "20 | 46"],
  ["a Phoenix takes 80%", "Dog", "Phoenix", "30 | 16"],
  ["a Phoenix revives at max HP, and the rest of the blow is lost", "Dog", "Phoenix:1", "30 | 20"],
  ["later blows of the same turn hit a revived Phoenix", "Dog Dog", "Phoenix:1", "30 30 | 16"],
  ["a Phoenix revives only once", "Cat Cat:1 Cat:1 Cat:1", "Phoenix:1", "25 1 1 1 | 0"],
  [
    "a Phoenix revives between two ants' blows of revenge",
    "Phoenix:2",
    "ArmyAntQueen ArmyAnt ArmyAnt",
    "18 | 11 15 15",
  ],
  ["a Cerberus deals 6", "Cerberus", "Post", "36 | 44"],
  ["in a group attack a Dog deals 1 and a Cerberus 2", "Dog Cerberus", "Post - - - Post", "30 36 | 36 - - - 47"],
  ["Dogs without a Cerberus make no group attack", "Dog Dog", "Post", "30 30 | 40"],
  ["two Cerberuses make a pack with no Dog", "Cerberus Cerberus", "Post", "36 36 | 34"],
  [
    "three plain Dragons both harass and weather the storm",
    "Dragon Dragon Dragon",
    "- - - - Post",
    "40 40 40 | - - - - 35",
  ],
])("%s", (_, first, second, expected) => expect(after(first, second, { registry })).toBe(expected));

test("special moves fire in the listed order", () => {
  const moves = eventsOf(game("Cerberus Dog Dragon Phoenix Hawk", "Post", { registry }), "special-move");
  expect(moves.map(({ move }) => move)).toEqual(["harass", "groupAttack", "weatherTheStorm"]);
});

test("a revival is not a death", () => {
  const types = eventsOf(game("Dog", "Phoenix:1", { registry })).map(({ type }) => type);
  expect(types).toContain("revive");
  expect(types).not.toContain("death");
});

test("a Cerberus is a Dog", () => {
  expect(new Cerberus()).toBeInstanceOf(Dog);
});
