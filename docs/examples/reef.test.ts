import { explainBattle, Game, recordBattle, Registry } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { describe, expect, test } from "vitest";
import { eventsOf, hp, Post, refusal } from "../../test/battle.ts";
import { battleProperties } from "../../test/properties.ts";
import reef from "./reef.ts";

const registry = new Registry().use(reef);
const withPost = registry.clone().register(Post);

/** A team is written "Shark Shrimp:3": a name, or a name with its HP. */
function game(first, second, seed = 0) {
  const slot = ([animal, hp]) => (animal ? { animal, ...(hp && { hp: Number(hp) }) } : null);
  const team = (words) => [0, 1, 2].map((at) => slot(words.split(" ")[at]?.split(":") ?? []));
  return new Game({ registry: withPost, teams: [team(first), team(second)], seed });
}

test.each([
  ["a Coral gives its allies 2 damage, and none to itself", "Shrimp Coral", "Post Post", 1, "12 22 | 45 49"],
  ["a Coral's aura ends when it dies", "Coral:1 Shrimp", "Shrimp Post", 3, "0 12 | 11 42"],
  ["a revived Coral gives its boost again", "Shrimp", "Coral:1 Dolphin", 2, "5 | 8 18"],
  ["a revived ally gets the boost again", "Shark", "Shrimp:1 Dolphin Coral", 2, "16 | 8 18 22"],
  ["a Dolphin brings back a dead ally with 8 HP", "Shark", "Shrimp:1 Dolphin", 1, "28 | 8 18"],
  ["a Dolphin does so once", "Shark", "Post:1 Dolphin", 5, "20 | 0 18"],
  ["a Remora nips after each ally's attack, but not after its own", "Shrimp Remora Shrimp", "Post", 1, "12 14 12 | 40"],
  ["a Remora ignores an enemy's attack", "Shrimp", "Post Remora", 1, "12 | 47 14"],
  ["a sting kills before its bearer attacks", "Jellyfish", "Shark:5", 2, "18 | 0"],
  ["a sting bites twice", "Jellyfish:1 Post", "Shark", 6, "0 36 | 20"],
  ["the first enemy to strike a Pufferfish loses its next attack", "Shrimp", "Pufferfish", 3, "9 | 12"],
  ["a Pufferfish puffs once", "Shrimp", "Pufferfish", 7, "3 | 6"],
])("%s", (_, first, second, turns, expected) => {
  const battle = game(first, second);
  for (let turn = 0; turn < turns; turn++) battle.playTurn();
  expect(hp(battle)).toBe(expected);
});

test("an Octopus dodges 35% of blows, says so, and is then unharmed", () => {
  const battles = Array.from({ length: 400 }, (_, seed) => game("Shark", "Octopus", seed));
  const outcomes = battles.map((battle) => `${eventsOf(battle, "announce").length}: ${hp(battle)}`);
  expect(new Set(outcomes)).toEqual(new Set(["1: 28 | 18", "0: 28 | 11"]));
  expect(outcomes.filter((each) => each.startsWith("1")).length / 400).toBeCloseTo(0.35, 1);
  const dodged = battles[outcomes.indexOf("1: 28 | 18")];
  expect(explainBattle(recordBattle(dodged))).toContain("Octopus (P2:0) dodges.");
});

test("a team may cost 9 and no more", () => {
  expect(hp(game("Shark Octopus", "Shrimp"))).toBe("28 18 | 12");
  expect(refusal(() => game("Shark Shark", "Shrimp")).message).toContain("over the budget of 9");
});

test("the reef passes checkPlugin", () => {
  expect(checkPlugin(reef, { registry: new Registry(), battles: 20 }).subjects).toHaveLength(8);
});

describe("in battles on the reef", () => battleProperties(registry, 60));
