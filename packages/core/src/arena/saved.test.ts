import { botController, randomController } from "@war/players";
import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arenaOf, at, layout, play, registry } from "../../../../test/arena.ts";
import { refusal } from "../../../../test/battle.ts";
import { Arena } from "../index.ts";

const reload = (arena) => Arena.fromJSON(JSON.parse(JSON.stringify(arena)), registry);

test("a version 1 save opens whole", () => {
  const json = JSON.parse(readFileSync(new URL("../../fixtures/arena-v1.json", import.meta.url), "utf8"));
  expect(Arena.fromJSON(json, registry).toJSON()).toEqual(json);
});

test("a type may be a name in any case, or an ID", () => {
  const arena = arenaOf(at(0, 0, "a", { type: "kNIGHT" }), at(1, 0, "b", { type: 2 }));
  expect(arena.toJSON().players.map(({ type }) => type)).toEqual(["Knight", "Wizard"]);
});

test("a game saved after its last enemy fell is still won", () => {
  const arena = arenaOf(at(0, 0, "a"), at(1, 0, "B", { health: 1 }), at(5, 5, "c"));
  arena.move("R");
  expect(play(reload(arena), "U")).toEqual(['Army "n" wins']);
});

test.each([
  [{ players: [at(0, 0, "a", { type: "Knigt" })] }, 'players[0]: Unknown player type "Knigt". Did you mean Knight?'],
  [{ players: [at(0, 0, "a", { name: undefined })] }, 'players[0]: "name" is missing.'],
  [{ players: [at(0, 0, "a", { helth: 5 })] }, 'Did you mean "health"?'],
  [{ players: [at(-1, 0, "a")] }, 'players[0]: "x" must be a whole number'],
  [{ players: [at(0, 0.5, "a")] }, 'players[0]: "y" must be a whole number'],
  [{ players: [at(0, 0, "a"), at(0, 0, "b")] }, 'players[1]: "b" cannot stand on (0,0)'],
  [{ players: Array.from({ length: 101 }, (_, x) => at(x, 0, "a")) }, "players[100]: Too many players"],
  [{ players: [at(0, 0, "abcdef")] }, "2 to 5 members, but has 6"],
  [
    { players: [{ x: 0, y: 0, members: ["n", "S"].map((army) => ({ type: 0, name: "a", army })) }] },
    'members[1]: It is from "S"',
  ],
  [{ version: 2, players: [], weather: 1 }, "format version 2"],
  [{}, '"players" is missing'],
  [[], "must be an object"],
])("a bad scenario gets the place and the cause (%#)", (json, message) => {
  expect(refusal(() => Arena.fromJSON(json, registry)).message).toContain(message);
});

const scenarios = fc.record({
  seed: fc.nat(),
  players: fc
    .uniqueArray(
      fc.record({
        x: fc.nat(3),
        y: fc.nat(2),
        army: fc.constantFrom("n", "n", "S", "w"),
        type: fc.constantFrom(0, 1, 2, 3, 4, 5, 100),
      }),
      {
        minLength: 2,
        maxLength: 10,
        selector: ({ x, y }) => `${x},${y}`,
      },
    )
    .map((players) => players.map((player, index) => ({ ...player, name: `P${index}` }))),
});
const choose = (arena) => (arena.current.army === "S" ? botController() : randomController())(arena.current, arena);
const holds = (check) => fc.assert(fc.property(scenarios, check), { seed: 2002, numRuns: 60 });

test("cells hold one player, Fellowships are 2 to 5 of one army, and nobody is lost but by a death", () => {
  holds((scenario) => {
    const arena = Arena.fromJSON(scenario, registry);
    const dead = [];
    arena.on((event) => event.type === "death" && dead.push(event.player));
    while (arena.current && arena.moves < 40) {
      arena.move(choose(arena));
      for (const player of arena.players) {
        expect(arena.at(...Object.values(arena.positionOf(player)))).toBe(player);
        if (player.isFellowship())
          expect(player.members.map(({ army }) => army).join("")).toMatch(new RegExp(`^${player.army}{2,5}$`));
      }
      const living = arena.players.flatMap((player) => player.members ?? player).map(({ name }) => name);
      expect([...living, ...dead].sort()).toEqual(scenario.players.map(({ name }) => name));
    }
  });
});

test("saving and loading after any move changes nothing", () => {
  holds((scenario) => {
    const steady = Arena.fromJSON(scenario, registry);
    for (let loaded = reload(steady); steady.current && steady.moves < 40; loaded = reload(loaded)) {
      expect(play(loaded, choose(loaded)).join()).toBe(play(steady, choose(steady)).join());
      expect([layout(loaded), JSON.stringify(loaded)]).toEqual([layout(steady), JSON.stringify(steady)]);
    }
  });
});
