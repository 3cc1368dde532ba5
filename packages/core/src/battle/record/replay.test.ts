import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { game, refusal, withBonus } from "../../../../../test/battle.ts";
import { explainBattle, formatTranscript, readReplay, recordBattle } from "../../index.ts";

const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8");
const stored = () => JSON.parse(fixture("replay-v1.json"));

test("the worked example prints the transcript of the rules", () => {
  expect(formatTranscript(recordBattle(game([0, 2, 3, 0, 5], [1, 4, 5, 1, 2])))).toBe(fixture("example.txt"));
});

test("a version 1 replay opens without a registry", () => {
  expect(formatTranscript(stored())).toBe(fixture("example.txt"));
  expect(explainBattle(stored())).toContain("Shark (P1:4) dies.");
});

test("readers ignore events and fields they do not know", () => {
  const replay = { ...stored(), weather: "fine" };
  replay.turns[0].events.unshift({ type: "eclipse" });
  expect(explainBattle(replay)).toBe(explainBattle(stored()));
});

test.each([
  [{ version: 4 }, "unsupported-version"],
  [{ format: "other" }, "invalid-file"],
  [{ turns: [{}] }, "invalid-file"],
  [{ species: [] }, "invalid-file"],
])("a replay with %j is refused", (change, code) => {
  expect(refusal(() => readReplay({ ...stored(), ...change })).code).toBe(code);
});

test("a draw reads Draw! unless told otherwise, and an empty position reads Empty:DEAD", () => {
  const replay = recordBattle(game("Shark:1", "Dog:7"));
  expect(formatTranscript(replay)).toMatch(/\nDog:DEAD (Empty:DEAD ){4}\nDraw!\n$/);
  expect(formatTranscript(replay, { drawText: "Draws!" })).toMatch(/\nDraws!\n$/);
});

test("a name in a stored replay cannot send escape codes", () => {
  const replay = stored();
  replay.species[0].name = "\u001b[2J";
  expect(formatTranscript(replay) + explainBattle(replay)).not.toContain("\u001b");
});

test("an explanation tells blows, defences, revenge, healing, moves, revivals and deaths", () => {
  const battle = game("Bat:9 Hawk Dragon", "Hawk:6 Phoenix:1", { registry: withBonus, maxTurns: 1 });
  expect(explainBattle(recordBattle(battle))).toMatchInlineSnapshot(`
    "Turn 1: Player 1 attacks
      Bat (P1:0) hits Hawk (P2:0) for 4.
        The defence takes off 2. Hawk (P2:0) loses 2, to 4 HP.
        Hawk (P2:0) takes revenge. Bat (P1:0) loses 1, to 8 HP.
        Bat (P1:0) heals 1, to 9 HP.
      Hawk (P1:1) hits Phoenix (P2:1) for 5.
        It is indefensible. Phoenix (P2:1) loses 1, to 0 HP.
        Phoenix (P2:1) revives with 20 HP.
      Dragon (P1:2) hits Phoenix (P2:1) for 4.
        The defence takes off 1. Phoenix (P2:1) loses 3, to 17 HP.
      Special move harass, by Bat (P1:0), Hawk (P1:1), Dragon (P1:2).
        From Bat (P1:0): Hawk (P2:0) loses 1, to 3 HP.
        From Bat (P1:0): Phoenix (P2:1) loses 1, to 16 HP.
        Bat (P1:0) heals 1, to 10 HP.
        From Hawk (P1:1): Hawk (P2:0) loses 1, to 2 HP.
        From Hawk (P1:1): Phoenix (P2:1) loses 1, to 15 HP.
        From Dragon (P1:2): Hawk (P2:0) loses 2, to 0 HP.
        Hawk (P2:0) dies.
        From Dragon (P1:2): Phoenix (P2:1) loses 2, to 13 HP.
      Player 1: Bat:10 Hawk:25 Dragon:40 Empty:DEAD Empty:DEAD
      Player 2: Hawk:DEAD Phoenix:13 Empty:DEAD Empty:DEAD Empty:DEAD

    Both teams still stand at the limit of 1 turn.
    Draw!
    "
  `);
});

test.each([
  ["Shark:1", "Dog:7", "Both teams fell in the same turn"],
  ["Post", "Post", "Stalemate: no HP changed for 10 turns in a row."],
])("an explanation says why %s against %s is a draw", (first, second, reason) => {
  expect(explainBattle(recordBattle(game(first, second)))).toContain(reason);
});
