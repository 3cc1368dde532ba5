import { Knight, Swordsman } from "@war/players";
import { describe, expect, test } from "vitest";
import { arenaOf, at, layout, play } from "../../../../test/arena.ts";
import { refusal } from "../../../../test/battle.ts";
import { Arena, Fellowship, forecastFight, formatArenaEvent, Hit, Player } from "../index.ts";

describe("moving", () => {
  test.each([
    ["U", "1,2"],
    ["D", "1,0"],
    ["L", "0,1"],
    ["R", "2,1"],
  ])("%s from (1,1) leads to (%s)", (move, cell) => {
    const arena = arenaOf(at(1, 1, "a"));
    arena.move(move);
    expect(layout(arena)).toBe(`a@${cell}`);
  });

  test("a move past an edge silently spends the turn", () => {
    const arena = arenaOf(at(0, 0, "a"), at(5, 5, "b"));
    expect([play(arena, "L"), layout(arena), arena.current.name]).toEqual([[], "a@0,0 b@5,5", "b"]);
  });

  test("a cycle prompts each player once, in turn order, and then all rest", async () => {
    const [arena, lines] = [arenaOf(at(0, 0, "a", { health: 10 }), at(5, 5, "B", { moral: 9900 })), []];
    arena.on((event) => lines.push(formatArenaEvent(event)));
    await arena.cycle(async () => "U");
    expect(lines).toEqual([
      'Player "a" from "n" is at (0,0), next move?',
      'Player "B" from "S" is at (5,5), next move?',
    ]);
    expect([arena.players[0].health, arena.players[1].moral]).toEqual([260, 10_000]);
  });
});

describe("merging", () => {
  test.each([
    [
      "two standalone players, the mover first",
      "a",
      "b",
      "[a,b]",
      'Player "a" and "b" from "n" are forming a fellowship',
    ],
    ["a standalone mover goes last", "a", "bc", "[b,c,a]", 'Player "a" from "n" is joining "[b,c]"'],
    ["a standalone that is stepped on goes last", "ab", "c", "[a,b,c]", 'Player "c" from "n" is joining "[a,b]"'],
    [
      "two Fellowships, the mover's members first",
      "ab",
      "cde",
      "[a,b,c,d,e]",
      'Fellowships "[a,b]" and "[c,d,e]" from "n" are merging',
    ],
  ])("%s", (_, mover, other, name, line) => {
    const arena = arenaOf(at(0, 0, mover), at(9, 9, "z"), at(1, 0, other));
    expect([play(arena, "R"), layout(arena)]).toEqual([[line], `${name}@1,0 z@9,9`]);
    arena.move("U");
    expect(arena.cycles).toBe(1);
  });

  test("allies who would number more than five stay apart, silently", () => {
    const arena = arenaOf(at(0, 0, "abc"), at(1, 0, "def"));
    expect([play(arena, "R"), layout(arena)]).toEqual([[], "[a,b,c]@0,0 [d,e,f]@1,0"]);
  });
});

describe("fighting", () => {
  test("the mover hits first, and the survivor holds the target cell and its own place in the order", () => {
    const arena = arenaOf(at(0, 0, "a"), at(9, 9, "Z"), at(1, 0, "B", { health: 1 }));
    expect(play(arena, "R")).toEqual([
      'Player "a" from "n" is hitting "B" from "S" with (0,991)',
      'Player "B" is death',
    ]);
    expect(layout(arena)).toBe("a@1,0 Z@9,9");
  });

  test("a Fellowship that shrinks to one fights on as that player", () => {
    const arena = arenaOf(at(0, 0, "a"), at(1, 0, "BC", { health: 1 }));
    expect(play(arena, "R")).toEqual([
      'Player "a" from "n" is hitting "[B,C]" from "S" with (0,991)',
      'Player "B" is death',
      'Player "C" from "S" stands alone now',
      'Player "C" from "S" is hitting "a" from "n" with (0,1)',
      'Player "a" from "n" is hitting "C" from "S" with (0,980)',
      'Player "C" is death',
      'Army "n" wins',
    ]);
  });

  test("a fight is broken off after 10,000 hits, and the mover stays", () => {
    class Monk extends Player {}
    const arena = new Arena();
    arena.addPlayer(new Monk("a", "n"));
    arena.addPlayer(new Monk("B", "S"), 1, 0);
    const lines = play(arena, "R");
    expect([lines.length, lines.at(-1), layout(arena)]).toEqual([
      10_001,
      'Player "a" from "n" retreats',
      "a@0,0 B@1,0",
    ]);
  });

  test("the arena is won only at the end of the cycle, and then nobody moves", () => {
    const arena = arenaOf(at(0, 0, "a"), at(1, 0, "B", { health: 1 }), at(5, 5, "c"));
    arena.move("R");
    expect([arena.winner, play(arena, "U"), arena.winner]).toEqual([null, ['Army "n" wins'], "n"]);
    expect(refusal(() => arena.move("U")).code).toBe("game-over");
  });

  test("an arena that only ever held one army is never won", () => {
    expect(play(arenaOf(at(0, 0, "a")), "UUU")).toEqual([]);
  });

  test("a forecast changes nothing, and comes true", () => {
    const arena = arenaOf(at(0, 0, "ab", { type: "Wizard" }), at(1, 0, "C", { type: "Berserker" }), at(9, 9, "Z"));
    const before = arena.toJSON();
    const { winner, hits, survivors } = forecastFight(arena.players[0], arena.players[1]);
    expect(arena.forecast("R")).toMatchObject({ type: "fight", winner, hits });
    expect(arena.toJSON()).toEqual(before);
    expect(play(arena, "R").filter((line) => line.includes("hitting"))).toHaveLength(hits);
    expect(survivors.length).toBeGreaterThan(0);
    for (const { player, moral, health } of survivors) expect([player.moral, player.health]).toEqual([moral, health]);
  });
});

test("a dump gives each player's attack, and what its defence takes off (10000,10000)", () => {
  expect(arenaOf(at(2, 3, "a", { type: "Magicmaster" }), at(0, 0, "BC")).dump()).toBe(
    'Player "a" from "n" at (2,3): attack (1001,501), defense (500,1000)\nPlayer "[B,C]" from "S" at (0,0): attack (0,2002), defense (0,500)',
  );
});

test("a name cannot forge a line or send escape codes", () => {
  expect(formatArenaEvent({ type: "death", player: "x\nArmy\u001b[2J", army: "" })).toBe(
    'Player "x\\u000aArmy\\u001b[2J" is death',
  );
});

test.each([
  ["a taken cell", (arena) => arena.addPlayer(new Knight("b", "n")), '"a" is there'],
  ["a negative cell", (arena) => arena.addPlayer(new Knight("b", "n"), -1, 0), "x must be a whole number"],
  ["a player twice", (arena) => arena.addPlayer(arena.current, 1, 1), "already"],
  [
    "members past the capacity",
    (arena) => arena.addPlayer(new Fellowship("n", new Knight("b", "n"), new Knight("c", "n")), 1, 1),
    "takes 2",
  ],
  ["a wrong direction", (arena) => arena.move("X"), '"U", "D", "L" or "R"'],
])("%s is refused, and changes nothing", (_, task, message) => {
  const arena = new Arena({ capacity: 2 });
  arena.addPlayer(new Knight("a", "n"));
  const before = arena.toJSON();
  expect(refusal(() => task(arena)).message).toContain(message);
  expect(arena.toJSON()).toEqual(before);
});

test("moving in an empty arena is refused", () => {
  expect(refusal(() => new Arena().move("U")).message).toContain("empty");
});

describe("the arena stays consistent", () => {
  test("when a controller throws", async () => {
    const arena = arenaOf(at(0, 0, "a"), at(5, 5, "B"));
    await expect(arena.cycle(({ name }) => (name === "a" ? "U" : Promise.reject(new Error("away"))))).rejects.toThrow(
      "away",
    );
    await arena.cycle(() => "R");
    expect([layout(arena), arena.cycles]).toEqual(["a@0,1 B@6,5", 1]);
  });

  test("when a listener throws", () => {
    const [calm, noisy] = [0, 1].map(() => arenaOf(at(0, 0, "a"), at(1, 0, "B"), at(5, 5, "C")));
    noisy.on(({ type }) => {
      if (type === "hit") throw new Error("mine");
    });
    calm.move("R");
    expect(() => noisy.move("R")).toThrow("mine");
    expect(noisy.toJSON()).toEqual(calm.toJSON());
  });

  test("when a hook returns a bad hit, which names its class", () => {
    class Fumbler extends Swordsman {
      static kind = { name: "Fumbler" };
      hitPower() {
        return new Hit(0, this.health < 9000 ? 0.5 : 1);
      }
    }
    const arena = arenaOf(at(0, 0, "a"));
    arena.addPlayer(new Fumbler("B", "S"), 1, 0);
    const before = arena.toJSON();
    expect(refusal(() => arena.move("R")).message).toMatch(/^Fumbler\.hitPower failed for "B": .* but is 0\.5/);
    expect(arena.toJSON()).toEqual(before);
  });
});
