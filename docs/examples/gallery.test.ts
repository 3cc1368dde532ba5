import { explainBattle, recordBattle } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { expect, test } from "vitest";
import { after, base, eventsOf, game, refusal } from "../../test/battle.ts";
import { gallery, registry } from "../../test/gallery.ts";
import frontLine from "./front-line.ts";
import moles from "./moles.ts";
import speedOrder from "./speed-order.ts";
import weakerDragon from "./weaker-dragon.ts";

test.each([
  ["a grabbed enemy cannot act, and is squeezed harder each turn", "Boa", "Dog", 6, "22 | 24"],
  ["a Boa lets go when it dies", "Boa:5 - - - Post", "Cat Dog", 4, "0 - - - 39 | 25 30"],
  ["a Cricket leaves a zombie, which attacks in its team's next turn", "Dog", "Cricket:1", 2, "27 | 8"],
  ["an Ox gains damage and a shield when a neighbour dies", "Dog Dog", "Post:1 Ox", 2, "30 23 | 0 30"],
  ["an Ox ignores a death further off", "Dog", "Post:1 - Ox", 2, "26 | 0 - 30"],
  [
    "a Bodyguard takes the blow meant for its neighbour",
    "Dog - - Dog",
    "Post Bodyguard - Post",
    1,
    "30 - - 30 | 50 33 - 45",
  ],
  [
    "a Sniper picks the weakest enemy, and still pierces and drains",
    "Sniper:5",
    "Post - - - Turtle:9",
    1,
    "6 | 50 - - - 4",
  ],
  ["three Moles dig in", "Mole:1 Mole:1 Mole:1", "Post", 1, "3 3 3 | 38"],
  ["two Moles do not", "Mole:1 Mole:1", "Post", 1, "1 1 | 42"],
  ["the weaker Dragon keeps the Dragon's ID", [8, "Hawk", "Hawk"], "Post", 1, "30 25 25 | 34"],
  ["a Porcupine has three quills", "Post Turtle Turtle Cat Cat", "Porcupine", 1, "50 31 31 21 25 | 12"],
])("%s", (_, first, second, turns, expected) => expect(after(first, second, { registry, turns })).toBe(expected));

test("on the front line, only the first living animal attacks", () => {
  const options = { registry: base.clone().use(frontLine), turns: 3 };
  expect(after("Dog:1 Cat Shark", "Dog Dog", options)).toBe("0 25 30 | 25 24");
});

test("in speed order, both teams attack in each turn, the smallest first, and a tie goes to the team in turn", () => {
  const battle = game("Dog Bat", "Dog Cat", { registry: base.clone().use(speedOrder) });
  expect(eventsOf(battle, "attack", 2).map(({ source }) => source)).toEqual([1, 6, 0, 5, 1, 6, 5, 0]);
});

const overSeeds = (first, second, type) =>
  Array.from({ length: 300 }, (_, seed) => eventsOf(game(first, second, { registry, seed }), type));

test("a Mosquito stings a random enemy as the battle starts", () => {
  const stings = overSeeds("Post Post Post", "Mosquito", "damage").flat();
  expect(new Set(stings.map(({ target, amount }) => `${target}:${amount}`))).toEqual(new Set(["0:8", "1:8", "2:8"]));
});

test("a Snake's bite poisons one time in three", () => {
  expect(overSeeds("Snake", "Post", "status-added").flat().length / 300).toBeCloseTo(1 / 3, 1);
});

test("a zombie cannot be put in a line-up", () => {
  expect(refusal(() => game("ZombieCricket", "Dog", { registry })).message).toContain("can only be summoned");
});

test("each effect shows in an explanation of the stored replay", () => {
  const replay = recordBattle(game("Boa Dog - Dog", "Dog Cricket:1 Ox Post Bodyguard", { registry, maxTurns: 2 }));
  const text = explainBattle(JSON.parse(JSON.stringify(replay)));
  for (const phrase of [
    "is Grabbed.",
    "summons Zombie Cricket (P2:1)",
    "gives itself +3 damage",
    "steps in front of",
    "cannot attack",
    "The Grabbed status of",
  ]) {
    expect(text).toContain(phrase);
  }
});

test("the gallery passes checkPlugin", () => {
  const { subjects, warnings } = checkPlugin([{ ...gallery }, moles, weakerDragon], { registry: base, battles: 20 });
  expect(subjects).toHaveLength(10);
  expect(warnings).toEqual([]);
});
