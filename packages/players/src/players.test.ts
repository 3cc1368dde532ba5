import { Arena, Hit, Random, Registry } from "@war/core";
import { expect, test } from "vitest";
import { botController, Cavalry, Knight, players, randomController, Swordsman, Wizard } from "./index.ts";

const registry = new Registry().use(players);
const make = (type, vitals) =>
  Arena.fromJSON({ players: [{ type, name: "P", army: "A", x: 0, y: 0, ...vitals }] }, registry).current;

test.each([
  [0, "Cavalry", "(0,251)", "(2000,1499)"],
  [1, "Swordsman", "(0,502)", "(2000,1750)"],
  [2, "Wizard", "(802,0)", "(1600,2000)"],
  [3, "Knight", "(0,502)", "(2000,1499)"],
  [4, "Magicmaster", "(802,251)", "(1600,1499)"],
  [5, "Magicsword", "(802,502)", "(1600,1750)"],
])(
  "type %i, a %s with moral 8019 and health 5019, attacks with %s and lets %s of (2000,2000) through",
  (id, name, attack, through) => {
    const player = make(id, { moral: 8019, health: 5019 });
    expect([
      player.constructor.kind.name,
      `${player.attackPower()}`,
      `${player.defensePower(new Hit(2000, 2000))}`,
    ]).toEqual([name, attack, through]);
  },
);

test("a defence never cuts a hit below 100, nor raises a weaker one", () => {
  expect(`${make("Magicmaster").defensePower(new Hit(300, 40))}`).toBe("(100,40)");
});

test("a Knight's parents do not add up, and it is an instance of both", () => {
  const knight = new Knight("Arthur", "Camelot");
  expect(`${knight.attackPower()}`).toBe("(0,1001)");
  expect([Cavalry, Swordsman, Wizard].map((Class) => knight instanceof Class)).toEqual([true, true, false]);
});

test("the bot wins at least 90% of 200 games between equal armies against the random controller", () => {
  const controllers = { Bot: botController(), Random: randomController() };
  let wins = 0;
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed);
    const types = Array.from({ length: 1 + random.int(4) }, () => random.pick(registry.players).Class);
    const arena = new Arena({ seed });
    const armies = seed % 2 ? ["Bot", "Random"] : ["Random", "Bot"];
    const gap = 5 + random.int(2);
    armies.forEach((army, side) =>
      types.forEach((Class, row) => arena.addPlayer(new Class(`P${row}`, army), side * gap, 2 * row)),
    );
    while (arena.current && arena.cycles < 300) arena.move(controllers[arena.current.army](arena.current, arena));
    if (arena.winner === "Bot") wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(180);
});
