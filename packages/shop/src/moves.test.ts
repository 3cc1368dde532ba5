import { expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { act, after, eventsOf, gameWith, scene, shown } from "../../../test/shop.ts";
import { formatRunEvent } from "./index.ts";

const game = gameWith();
const FULL = "Ant, Bee, Bee, Bee, Bee";

test.each([
  ["a card with no cost has the shop's price", "| Ant", "buy 0 0", "Ant 2/3; 7"],
  ["a card's cost is its price, and may take the last gold", "| Ant, Cow", "buy 0 0; buy 0 1", "Ant 2/3, Cow 4/5; 0"],
  ["an animal pushes in at its position", "Bee, X | Ant", "buy 0 1", "Bee 1/1, Ant 2/3, X 1/2; 7"],
  ["an animal that is bought beside its kind stays apart", "Ant | Ant", "buy 0 0", "Ant 2/3, Ant 2/3; 7"],
  ["an item goes to the animal there", "Ant, Bee | Honey", "buy 0 1", "Ant 2/3, Bee 1/1 +Honey; 7"],
  ["a new item replaces the old", "Ant +Honey | Melon", "buy 0 0", "Ant 2/3 +Melon; 7"],
  ["an item that is used up replaces none", "Ant +Honey | Apple", "buy 0 0", "Ant 3/4 +Honey; 8"],
  ["a merge from an offer is paid for, and adds 1 to each number", "Ant | Ant", "merge 0 0", "Ant 3/4; 7"],
  ["a merge takes the greater of each number", "Ant 7/3, Ant 2/9", "join 0 1", "Ant 8/10; 10"],
  ["a merge stands where its target stood", "Ant, Bee, Ant, X", "join 0 2", "Bee 1/1, Ant 3/4, X 1/2; 10"],
  ["a merge towards the front does too", "Ant, Bee, Ant, X", "join 2 0", "Ant 3/4, Bee 1/1, X 1/2; 10"],
  ["a merge keeps its target's item", "Ant +Honey, Ant +Melon", "join 0 1", "Ant 3/4 +Melon; 10"],
  ["or else takes the other's", "Ant +Honey, Ant", "join 0 1", "Ant 3/4 +Honey; 10"],
  ["three copies make level 2", "Ant | Ant, Ant", "merge 0 0; merge 0 0", "Ant 4/5 L2; 4"],
  ["five copies are still level 2", "Ant*3, Ant*2", "join 0 1", "Ant 3/4 L2; 10"],
  ["six make level 3", "Ant*3, Ant*3", "join 0 1", "Ant 3/4 L3; 10"],
  ["a merge needs no room", `${FULL} | Ant`, "merge 0 0", `Ant 3/4${", Bee 1/1".repeat(4)}; 7`],
  ["a merge is no second one for Max per team", "Elk | Elk", "merge 0 0", "Elk 2/5; 7"],
  ["a merge stops at the most", "Ant 50/49 | Ant", "merge 0 0", "Ant 50/50; 7"],
  ["a sale gives 1 gold, and the rest close up", "Ant, Cow, Bee", "sell 1", "Ant 2/3, Bee 1/1; 11"],
  ["a sale gives its level, and not its copies", "Ant*5, Ant*6", "sell 0; sell 0", "; 15"],
  ["a move back is free", "Ant, Bee, X", "move 0 2", "Bee 1/1, X 1/2, Ant 2/3; 10"],
  ["and so is a move forward", "Ant, Bee, X", "move 2 0", "X 1/2, Ant 2/3, Bee 1/1; 10"],
  ["a roll costs 1, and a freeze nothing", "| Ant", "freeze 0; roll", "; 9"],
])("%s", (_, text, script, expected) => {
  expect(after(game, text, script)).toBe(expected);
});

test.each([
  [{ price: 4, roll: 2, gold: 20 }, "| Ant", "buy 0 0; roll", "Ant 2/3; 14"],
  [{ levels: [2, 3, 4] }, "Ant*2, Ant*2", "join 0 1", "Ant 3/4 L4; 10"],
  [{ most: 4 }, "Ant | Apple, Apple, Apple", "buy 0 0; buy 0 0; buy 0 0", "Ant 4/4; 4"],
])("the rules %j are kept to", (shop, text, script, expected) => {
  expect(after(gameWith([], shop), text, script)).toBe(expected);
});

test("an offer that is bought leaves the list, merged or not", () => {
  const run = scene(game, "Ant | Bee, Ant, X, Honey");
  expect(shown(act(run, "buy 0 1; merge 0 0").offers)).toBe("X 1/2, Honey");
});

test("a frozen offer stays through rolls and rounds, in one of the places", () => {
  const run = scene(game, "| Bee, Ant 9/9, Gift");
  const frozen = (script) => shown(act(run, script).offers.filter((offer) => offer.frozen));
  expect(frozen("freeze 1; freeze 2; roll")).toBe("Ant 9/9, Gift");
  expect(frozen("fight Ant")).toBe("Ant 9/9, Gift");
  expect(run.offers.map(({ isItem }) => isItem)).toEqual([false, false, false, true]);
  expect(frozen("freeze 0")).toBe("Gift");
  expect(shown(act(run, "roll").offers)).not.toContain("9/9");
});

test("frozen offers stay even when a round has fewer places", () => {
  const run = scene(gameWith([], { offers: [2, 1], items: [1, 0] }), "| Ant, Bee, Honey");
  expect(shown(act(run, "freeze 0; freeze 1; freeze 2; fight Ant").offers)).toBe("Ant 2/3, Bee 1/1, Honey");
});

test.each([
  ["Cow | Cow, Cow", "merge 0 0", "buy 0 0", "Cow costs 7 gold, and you have 3."],
  ["Cow | Cow, Cow", "merge 0 0", "merge 0 0", "Cow costs 7 gold, and you have 3."],
  ["| Cow, Ant", "buy 0 0; buy 0 0", "roll", "A roll costs 1 gold, and you have 0."],
  [`${FULL} | Ant`, "", "buy 0 0", "The team is full."],
  ["Elk | Elk", "", "buy 0 0", "A team may hold only 1 of Elk."],
  ["Ant | Ant", "", "buy 0 2", "from 0 to 1, but not at 2."],
  ["Ant | Ant", "", "buy 1 0", "There is no offer 1."],
  ["Ant | Honey", "", "buy 0 1", "Honey is an item, so it needs an animal."],
  ["Ant | Bee", "", "merge 0 0", "Bee merges only with another Bee."],
  ["Ant +Honey | Honey", "", "merge 0 0", "Honey merges only with another Honey."],
  ["Ant", "", "join 0 0", "Ant merges only with another Ant."],
  ["Ant*6 | Ant", "", "merge 0 0", "at the top level"],
  ["Ant*6, Ant", "", "join 1 0", "at the top level"],
  ["Ant*6, Ant", "", "join 0 1", "at the top level"],
  ["Ant", "", "sell -1", "No animal stands at position -1."],
  ["Ant, Bee", "", "sell 0.5", "No animal stands at position 0.5."],
  ["Ant, Bee", "", "move 0 2", "No animal stands at position 2."],
  ["Ant, Bee", "", "move 1 1", "Bee is there already."],
  ["Ant", "", "freeze 0", "There is no offer 0."],
  ["Ant | Ant", "", { type: "merge", offer: 0, from: 0, position: 0 }, 'either "offer" or "from"'],
  ["Ant | Ant", "", { type: "merge", position: 0 }, 'either "offer" or "from"'],
  ["Ant | Ant", "", { type: "sell", position: "0" }, 'No animal stands at position "0".'],
  ["Ant | Ant", "", { type: "buy", offer: "length", position: 0 }, 'There is no offer "length".'],
  ["Ant | Ant", "", { type: "buy", offer: 0 }, "from 0 to 1"],
  ["Ant | Ant", "", { type: "toString" }, "A move needs a type: buy, merge, sell, move, roll, freeze."],
  ["Ant | Ant", "", null, "A move needs a type"],
])("at %j, after %j, %j is refused and changes nothing", (text, script, move, message) => {
  const run = act(scene(game, text), script);
  const [before, heard] = [run.toJSON(), []];
  run.on((event) => heard.push(event));
  const error = refusal(() => (typeof move === "string" ? act(run, move) : run.play(move)));
  expect([error.code, error.message]).toEqual(["invalid-move", expect.stringContaining(message)]);
  expect([run.toJSON(), heard]).toEqual([before, []]);
});

test("with no levels, nothing merges", () => {
  const moves = scene(gameWith([], { levels: [] }), "Ant, Ant | Ant").moves();
  expect(new Set(moves.map(({ type }) => type))).toEqual(new Set(["buy", "sell", "move", "roll", "freeze"]));
});

test("each move is told in a sentence", () => {
  const run = scene(gameWith("When sold, gain 2 gold."), "Ant, Ant, X | Ant, Bee, Apple");
  const script = "join 0 1; merge 0 0; buy 1 0; freeze 0; freeze 0; buy 0 0; move 0 2; sell 1";
  expect(eventsOf(run, script).map(formatRunEvent)).toEqual([
    "Merges its Ant with another.",
    "Buys Ant to merge, at 3 gold.",
    "Ant reaches level 2.",
    "Buys Apple for Ant, at 2 gold.",
    "Ant: When bought, give itself +1 damage and +1 HP.",
    "Ant now has 5 damage and 6 HP.",
    "Freezes Bee.",
    "Lets Bee go.",
    "Buys Bee, at 3 gold.",
    "Moves Bee to position 2.",
    "Sells X, for 1 gold.",
    "X: When sold, gain 2 gold.",
    "Gains 2 gold, and has 5.",
  ]);
});
