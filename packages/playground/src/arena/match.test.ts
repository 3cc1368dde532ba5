import { botController } from "@war/players";
import { expect, test } from "vitest";
import { at } from "../../../../test/arena.ts";
import { Match } from "./match.ts";
import { choiceOf } from "./words.ts";

test("the side that a newcomer is given can win the opening", () => {
  const match = new Match();
  const { arena, bots } = match;
  while (arena.current && arena.cycles < 30) match.move(botController()(arena.current, arena));
  expect([arena.winner, bots]).toEqual(["Camelot", ["Avalon"]]);
});

test("a forecast names the members who will die, even in a win", () => {
  const members = [
    { type: "Swordsman", name: "Frail", health: 1, moral: 1 },
    { type: "Swordsman", name: "Stout" },
  ];
  const { arena } = new Match().load({
    players: [{ army: "North", x: 0, y: 0, members }, at(1, 0, "Z", { type: "Wizard", health: 3000 })],
  });
  expect(choiceOf(arena, "R").text).toMatch(/^⚔ Beat Z, leaving Stout .* Frail will die\.$/);
});
