import { describe, expect, test } from "vitest";
import { after, base, eventsOf, game } from "../../../test/battle.ts";
import { animals } from "./index.ts";

test("the nine animals have the IDs and numbers of the rules", () => {
  expect(
    animals.animals.map(({ species }) => [species.id, species.name, species.maxHp, species.damage].join(" ")),
  ).toEqual([
    "0 Dog 30 5",
    "1 Cat 25 6",
    "2 Hawk 25 5",
    "3 Bat 20 4",
    "4 Turtle 35 2",
    "5 Shark 30 7",
    "6 ArmyAnt 15 1",
    "7 ArmyAntQueen 15 0",
    "8 Dragon 40 4",
  ]);
});

test("every animal is traits and numbers alone", () => {
  for (const Class of animals.animals) expect(Reflect.ownKeys(Class.prototype)).toEqual(["constructor"]);
});

describe("attacks and defences", () => {
  test.each([
    ["a Dog deals 5", "Dog", "Post", "30 | 45"],
    ["a Cat at 13 HP deals 6", "Cat:13", "Post", "13 | 44"],
    ["a Cat below 13 HP deals 9", "Cat:12", "Post", "12 | 41"],
    ["a Hawk's blow ignores armour", "Hawk", "Turtle", "25 | 30"],
    ["a Hawk's blow draws no revenge", "Hawk", "Shark", "25 | 25"],
    ["a Hawk takes 70%, rounded down, and avenges for 1", "Dog", "Hawk", "29 | 22"],
    ["a blow reduced to 0 still draws revenge", "ArmyAnt", "Hawk", "14 | 25"],
    ["a defender killed by the blow takes no revenge", "Dog", "Shark:5", "30 | 0"],
    ["revenge is indefensible", "Turtle", "Shark", "33 | 28"],
    ["a Bat takes 80%", "Dog", "Bat", "30 | 16"],
    ["a Bat heals 1 after any revenge", "Bat", "Shark", "19 | 26"],
    ["a Bat killed by revenge does not heal", "Bat:2", "Shark", "0 | 26"],
    ["healing stops at max HP", "Bat", "Post", "20 | 46"],
    ["a Turtle takes 50%", "Dog", "Turtle", "30 | 33"],
    ["a Shark loses 1 after any revenge", "Shark", "Shark", "27 | 23"],
    ["a Queen does not attack, so draws no revenge", "ArmyAntQueen", "Shark", "15 | 30"],
    ["each other living ant avenges the Queen for 2", "Dog", "ArmyAntQueen ArmyAnt Dog ArmyAnt", "26 | 10 15 30 15"],
    ["a dead ant does not avenge the Queen", "Dog Dog", "ArmyAnt:1 ArmyAntQueen ArmyAnt", "30 28 | 0 10 15"],
    ["a Dragon takes 80%", "Dog", "Dragon", "30 | 36"],
    ["a breath hits the three facing positions", "- - Dragon", "Post Post Post Post Post", "- - 40 | 50 46 46 46 50"],
    ["a breath passes over missing positions", "Dragon", "- Post Post", "40 | - 46 50"],
    ["a breath passes over the dead", "Dog Dragon", "Post:5 Post Post Post", "30 40 | 0 46 46 50"],
    ["a breath is an ordinary attack on each", "Dragon", "Turtle Shark", "38 | 33 26"],
  ])("%s", (_, first, second, expected) => expect(after(first, second)).toBe(expected));
});

describe("special moves", () => {
  test.each([
    ["two flyers do not harass", "Hawk Hawk", "Post", "25 25 | 40"],
    [
      "three flyers harass every enemy, through armour",
      "Hawk Hawk Hawk",
      "Post - - - Turtle",
      "25 25 25 | 32 - - - 32",
    ],
    [
      "a harassing Bat heals once, and a Dragon deals 2",
      "Bat:5 Hawk Dragon",
      "Post - - - Post",
      "7 25 40 | 37 - - - 46",
    ],
    ["in a tsunami a Shark deals 2, then loses 2", "Turtle Turtle Shark", "Post - - - Post", "35 35 27 | 35 - - - 46"],
    ["five ants march for 3 each", "ArmyAnt ArmyAnt ArmyAnt ArmyAnt ArmyAnt", "Post", "15 15 15 15 15 | 30"],
    ["four ants do not march", "ArmyAnt ArmyAnt ArmyAnt ArmyAnt", "Post", "15 15 15 15 | 46"],
    [
      "a marching Queen heals each other ant by 2",
      "ArmyAntQueen:5 ArmyAnt:5 ArmyAnt:14 ArmyAnt ArmyAnt",
      "Post",
      "5 7 15 15 15 | 34",
    ],
    ["a member that died attacking is not counted", "Turtle Turtle Shark:1", "Post", "35 35 0 | 39"],
    ["only the attacking team's moves fire", "Post", "Hawk Hawk Hawk", "50 | 25 25 25"],
    ["without the bonus, three Dragons only harass", "Dragon Dragon Dragon", "- - - - Post", "40 40 40 | - - - - 44"],
  ])("%s", (_, first, second, expected) => expect(after(first, second)).toBe(expected));

  test("moves are tried in the order of the rules", () => {
    expect(base.specialMoves.map(({ name }) => name)).toEqual(["harass", "summonTsunami", "marchAndConquer"]);
  });
});

describe("rulings", () => {
  test.each([
    ["a Queen killed by the blow is not avenged", "Dog", "ArmyAntQueen:5 ArmyAnt", "30 | 0 15"],
    ["a Shark and a Bat act after the last enemy falls", "Dog Shark Bat:5", "Post:1", "30 29 6 | 0"],
    ["special moves fire after the last enemy falls", "Shark Shark Shark", "Post:1", "27 27 27 | 0"],
    ["a Dragon killed mid-breath finishes it", "- Dragon:1", "Shark Post Post", "- 0 | 26 46 46"],
    ["the family is not recounted when a Shark dies mid-tsunami", "Shark:2 Turtle Turtle", "Post", "0 35 35 | 35"],
  ])("%s", (_, first, second, expected) => expect(after(first, second)).toBe(expected));

  test("each ant avenges the Queen with a blow of its own", () => {
    const blows = eventsOf(game("Dog", "ArmyAntQueen ArmyAnt ArmyAnt"), "damage").filter(
      ({ cause }) => cause === "revenge",
    );
    expect(blows.map(({ amount }) => amount)).toEqual([2, 2]);
  });

  test.each([
    ["two Dragons at opposite ends", "Dragon", "- - - - Dragon"],
    ["two Queens", "ArmyAntQueen", "ArmyAntQueen"],
    ["an ant that a far Dragon cannot reach", "ArmyAnt", "- - - Dragon"],
  ])("%s are a stalemate", (_, first, second) => {
    expect(game(first, second).run()).toEqual({ winner: null, reason: "stalemate", turns: 10 });
  });
});
