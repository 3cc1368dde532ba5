import { Arena } from "@war/core";
import { expect, test } from "vitest";
import { at, registry } from "../../../../test/arena.ts";
import { outlookOf, sidesIn } from "./advice.ts";

const members = [
  { type: "Swordsman", name: "Frail", health: 1, moral: 1 },
  { type: "Swordsman", name: "Stout" },
];
const enemy = at(1, 0, "Z", { type: "Wizard", army: "South", health: 3000 });
const arena = Arena.fromJSON({ players: [{ army: "North", x: 0, y: 0, members }, enemy] }, registry);

test("the forecast of a win names the members who will die of it", () => {
  expect(outlookOf(arena)).toBe("→ beat Z, losing Frail");
});

test.each([
  [[], "You play every army, unless you pass --bot <army>."],
  [["South"], "You play North."],
  [["North", "South"], "The bot plays every army."],
])("with bots for %j, the person is told the goal and their side", (bots, sides) => {
  expect(sidesIn(arena, new Set(bots))).toBe(`The last army left wins. ${sides}`);
});
