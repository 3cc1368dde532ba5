import { Flying } from "@war/animals";
import { describe, expect, test } from "vitest";
import { game } from "../../../../../test/battle.ts";

describe("nearest with a filter", () => {
  const teamOf = (slots) => game(slots, "Post").teams[0];
  const flies = (animal) => animal instanceof Flying;

  test.each([
    ["passes over nearer animals that fail it", "Hawk - Dog Dog -", 3, 0],
    ["takes the nearest of those that pass", "Hawk Dog Dog Dog Bat", 3, 4],
    ["takes the animal in the position itself if it passes", "Hawk Bat Hawk", 1, 1],
    ["gives a tie to the lower position", "Hawk Dog Dog Dog Bat", 2, 0],
    ["finds nobody if nobody passes", "Dog Cat", 0, undefined],
  ])("%s", (_, slots, from, expected) => {
    expect(teamOf(slots).nearest(from, flies)?.position).toBe(expected);
  });

  test("neither asks about the dead nor finds them", () => {
    const [team, asked] = [teamOf("Hawk Dog - Bat"), []];
    team.at(0).die();
    const found = team.nearest(0, (animal) => (asked.push(animal.name), flies(animal)));
    expect([found.name, asked]).toEqual(["Bat", ["Dog", "Bat"]]);
  });
});
