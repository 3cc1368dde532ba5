import { Armored, Dog } from "@war/animals";
import { describe, expect, test } from "vitest";
import Boa from "../../../../../docs/examples/boa.ts";
import { Cricket } from "../../../../../docs/examples/cricket.ts";
import Ox from "../../../../../docs/examples/ox.ts";
import { base, game, refusal } from "../../../../../test/battle.ts";
import { explainBattle, formatTranscript, Game, readReplay, recordBattle, RULES_VERSION } from "../../index.ts";

const recorded = JSON.stringify(recordBattle(game([Boa, Cricket, Ox], "Hawk:9 Bat Dragon", { maxTurns: 5 })));

function* paths(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value === "object" && value) for (const key in value) yield* paths(value[key], [...path, key]);
}

function changed(path, value) {
  const replay = JSON.parse(recorded);
  path.slice(0, -1).reduce((parent, key) => parent[key], replay)[path.at(-1)] = value;
  return replay;
}

test("a replay with any one field lost or spoilt is refused, or else is told without nonsense", () => {
  for (const path of paths(JSON.parse(recorded))) {
    for (const value of [undefined, {}, -1.5]) {
      let words = "";
      try {
        words = explainBattle(readReplay(changed(path, value)));
      } catch (error) {
        expect(error.code, path.join(".")).toBe("invalid-file");
      }
      expect(words, path.join(".")).not.toMatch(/undefined|NaN|object|Something|-1\.5/);
    }
  }
});

test.each([
  ["result.turns", undefined, "result.turns is missing."],
  ["result.turns", 4, "result.turns is 4, but it has 5."],
  ["result.winner", 1, "result does not fit the board of the last turn."],
  ["turns.0.events.0.source", 77, "turns[0].events[0].source must be one of its animals, but is 77."],
  ["turns.0.events.4.amount", 1, "turns[0].events[4] does not follow from the events before it."],
  ["turns.1.hp.0", 1, "the events of turns[1] do not add up to its occupants[0] and hp[0]."],
])("a replay whose %s is %s is refused with the place", (path, value, fault) => {
  expect(refusal(() => readReplay(changed(path.split("."), value))).message).toBe(`This replay is damaged: ${fault}`);
});

test("part of a replay can still be put into words", () => {
  const replay = JSON.parse(recorded);
  expect(formatTranscript({ ...replay, turns: replay.turns.slice(0, 1) })).not.toContain("Turn 2");
});

test("a replay names its rules version and its plugins", () => {
  expect(JSON.parse(recorded)).toMatchObject({ rulesVersion: RULES_VERSION, plugins: ["@war/animals"] });
});

describe("a replay's setup is refused", () => {
  const repeat = (battle) => refusal(() => new Game({ registry: base, ...readReplay(recordBattle(battle)).setup }));

  test("if its name would bring back another class", () => {
    class Geared extends Dog.with(Armored({ takes: 20 })) {}
    expect(repeat(game([Geared], "Shark")).message).toContain('its "Dog" was a class that is not the registry\'s');
  });

  test("if the battle was changed before it began", () => {
    const battle = game("Dog", "Dog");
    battle.teams[0].at(0).takeDamage(9);
    expect(repeat(battle).message).toContain("changed from outside");
  });

  test("if a listener changed the battle", () => {
    const battle = game("Dog", "Dog");
    battle.on(({ type }) => type === "turn-start" && battle.teams[0].at(0).takeDamage(1));
    expect(repeat(battle).message).toContain("changed from outside");
  });
});
