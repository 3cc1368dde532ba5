import { animals } from "@war/animals";
import { Game, line, Registry } from "@war/core";
import { expect, test } from "vitest";
import { Lab } from "./index.ts";

const TEAM = ["Dog", "Cat", "Hawk", "Shark", "Bat"];

test.each([
  [line, "not made of sentences"],
  [{ closeRanks: true }, "this game sets closeRanks"],
  [{ turns: line.turns }, "this game sets turns"],
])("the kernel never plays under %o", async (rules, reason) => {
  const registry = new Registry().use(animals, { name: "rules", rules });
  const teams = { ours: TEAM, theirs: ["Dog", "Turtle", "Dog", "Cat", "Dog"] };
  const { slowPath, matrix } = await new Lab(registry).tournament(teams);
  const points = (first, second, seat) =>
    [0.5, 1, 0][(seat * (new Game({ registry, teams: [first, second] }).run().winner ?? 0)) % 3];
  expect(slowPath[0].reason).toContain(reason);
  expect(matrix[0][1]).toBe((points(teams.ours, teams.theirs, 1) + points(teams.theirs, teams.ours, 2)) / 2);
});
