import { Arena } from "@war/core";
import { botController, Swordsman } from "@war/players";
import { expect, test } from "vitest";
import { at, registry } from "../../../../test/arena.ts";
import { adviceOf } from "./advice.ts";
import { Match } from "./match.ts";
import { windowOn } from "./window.ts";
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
  const { arena } = Match.fromFile({
    players: [{ army: "North", x: 0, y: 0, members }, at(1, 0, "Z", { type: "Wizard", health: 3000 })],
  });
  expect(choiceOf(arena, "R").text).toMatch(/^⚔ Beat Z, leaving Stout .* Frail will die\.$/);
});

test.each([0, 1, 2, 3, 4])("whoever joins up and follows the advice soon wins the opening, with seed %i", (seed) => {
  const match = Match.fromFile({ ...new Match().arena.toJSON(), seed });
  const { arena } = match;
  const advised = () => {
    const [here, there] = [arena.current, ...arena.nearestEnemies(arena.current, 1)].map((each) =>
      arena.positionOf(each),
    );
    const edge = /the (\w+) edge/.exec(adviceOf(arena))?.[1];
    if (edge) return edge === "left" ? "L" : "D";
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "U" : "D";
  };
  while (arena.current && arena.cycles < 50) {
    const isHunting = arena.current.army === "Camelot" && !arena.nearestAlly(arena.current);
    match.move(isHunting ? advised() : botController()(arena.current, arena));
  }
  expect(arena.winner).toBe("Camelot");
});

test("the board shows an enemy within five steps of the mover, wherever they are", () => {
  for (let place = 5; place < 14; place++) {
    for (const [dx, dy] of [
      [5, 0],
      [-5, 0],
      [0, 5],
      [0, -5],
      [2, 3],
      [-3, -2],
    ]) {
      const { arena } = Match.fromFile({
        players: [at(place, place, "a"), at(0, 40, "F"), at(place + dx, place + dy, "N")],
      });
      const { xs, ys } = windowOn(arena);
      expect(xs).toEqual(expect.arrayContaining([place - 1, place + 1, place + dx]));
      expect(ys).toEqual(expect.arrayContaining([place - 1, place + 1, place + dy]));
    }
  }
});

test("a fight stays in the log through any number of rests", () => {
  const match = Match.fromFile({ players: [at(0, 0, "a"), at(1, 0, "B", { health: 1 }), at(9, 0, "C")] });
  for (const direction of `R${"D".repeat(99)}`) match.move(direction);
  expect(match.log).toEqual([
    "Cycle 1: a attacks B, 1 hit",
    'Player "B" is death',
    "Cycle 50 ends, and everyone rests.",
  ]);
});

test("a file whose sides are damaged is refused", () => {
  expect(() => Match.fromFile({ players: [at(0, 0, "a")], sides: { bots: "n" } })).toThrow('Its "sides" must have');
});

test("a new game keeps who plays, unless the armies were others", () => {
  const match = new Match();
  match.bots = [];
  expect(match.anew().bots).toEqual([]);
  expect(Match.fromFile({ players: [at(0, 0, "a")] }).anew().bots).toEqual(["Avalon"]);
});

test("a faulty player type gets its error in the place of advice", () => {
  class Bomb extends Swordsman {
    static kind = { name: "Bomb" };
    hitPower() {
      throw new Error("Bang.");
    }
  }
  const players = [at(0, 0, "a", { type: "Bomb" }), at(3, 0, "B")];
  const arena = Arena.fromJSON({ players }, registry.clone().register(Bomb));
  expect(adviceOf(arena)).toMatch(/^B is 3 steps away, and a fight with it would fail\. .*Bang\.$/);
});
