import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { act, after, eventsOf, gameWith, scene, shown } from "../../../test/shop.ts";

const check = (_, abilities, text, script, expected) => expect(after(gameWith(abilities), text, script)).toBe(expected);
const gift = (ability) => ["", "", ability];

describe("events", () => {
  test.each([
    ["At the start of shopping", "X", "fight Weak", 1],
    ["At the start of shopping", "| X", "buy 0 0; roll", 0],
    ["At the end of shopping", "| X", "buy 0 0; fight Weak", 1],
    ["When bought", "| X", "buy 0 0", 1],
    ["When bought", "X | X", "merge 0 0", 1],
    ["When bought", "X, X", "join 0 1", 0],
    ["When bought", "X | Ant, Honey", "buy 0 0; buy 0 1", 0],
    ["When sold", "X, X, Ant", "sell 2; sell 0", 1],
    ["When sold", "X, X", "join 0 1", 0],
    ["When it levels up", "X*2 | X", "merge 0 0", 1],
    ["When it levels up", "X, X*2", "join 1 0", 1],
    ["When it levels up", "X | X", "merge 0 0", 0],
    ["When it levels up", "X*3, X", "join 0 1", 0],
    ["When given an item", "X, Ant | Honey, Honey", "buy 0 0; buy 0 1", 1],
    ["When given an item", "X | Apple", "buy 0 0", 1],
    ["When given an item", "X +Honey, X", "join 0 1", 0],
    ["When an ally is bought", "X | Ant, Ant", "buy 0 0; merge 0 0", 2],
    ["When an ally is bought", "| X, Honey", "buy 0 0; buy 0 0", 0],
    ["When an ally is bought", "X, Ant | X, Honey", "merge 0 0; buy 0 1", 0],
    ["When an ally is sold", "X, Ant", "sell 1; sell 0", 1],
    ["When an ally of level 2 or more is sold", "X, Ant, Ant*3", "sell 1; sell 1", 1],
    ["When an ally levels up", "X*2, Ant*2 | X, Ant", "merge 0 0; merge 0 1", 1],
    ["When an ally is given an item", "X, Ant | Honey, Apple", "buy 0 0; buy 0 1", 1],
    ["When bought, if it lost the last battle", "| X", "buy 0 0", 0],
    ["At the start of shopping, if it lost the last battle", "X", "fight Giant; fight Weak", 1],
    ["At the start of shopping, if it lost the last battle", "X", "fight Y", 0],
  ])('"%s" at %j, after %j, fires %i times', (event, text, script, times) => {
    const events = eventsOf(scene(gameWith(`${event}, gain 1 gold.`), text), script);
    expect(events.filter(({ type }) => type === "gold")).toHaveLength(times);
  });

  test("those of a battle do not fire in the shop, nor the shop's in a battle", () => {
    const x = "On death, give all allies +1 HP. When an ally is summoned, give that ally +1 HP.";
    const game = gameWith([x, "At the start, give Honey to itself. When given an item, give itself +1 HP for good."]);
    expect(after(game, "X | Y", "buy 0 1; sell 0; fight Weak")).toBe("Y 1/2; 10");
  });

  test("an aura is no part of an animal's numbers", () => {
    const game = gameWith("While it lives, all other allies have +5 damage.");
    expect(after(game, "X, Ant", "fight Weak")).toBe("X 1/2, Ant 2/3; 10");
  });
});

describe("order", () => {
  const speakers = (abilities, text, script) =>
    eventsOf(scene(gameWith(abilities), text), script)
      .filter(({ type }) => type === "announce")
      .map(({ name, position, text }) => `${name}${position} ${text.split(",")[0]}`);

  test("an animal's own reaction comes first, and then its allies' from front to back", () => {
    const abilities = ["When bought, gain 1 gold.", "When an ally is bought, gain 1 gold."];
    expect(speakers(abilities, "Y, Y | X", "buy 0 1")).toEqual([
      "X1 When bought",
      "Y0 When an ally is bought",
      "Y2 When an ally is bought",
    ]);
  });

  test("a level is gained before the purchase is told", () => {
    const abilities = [
      "When bought, gain 1 gold. When it levels up, gain 1 gold.",
      "When an ally levels up, gain 1 gold.",
    ];
    expect(speakers(abilities, "Y, X*2 | X", "merge 0 1")).toEqual([
      "X1 When it levels up",
      "Y0 When an ally levels up",
      "X1 When bought",
    ]);
  });

  test("an item's own sentence comes before its holder's", () => {
    const abilities = ["When given an item, gain 1 gold.", "", "When bought, gain 1 gold."];
    expect(speakers(abilities, "X | Gift", "buy 0 0")).toEqual(["X0 When bought", "X0 When given an item"]);
  });
});

// prettier-ignore
describe("effects", () => {
  test.each([
    ["both events of a merge use the new level", "When bought, gain 1/10 gold. When it levels up, gain 2/100 gold.", "X*2 | X", "merge 0 0", "X 2/3 L2; 117"],
    ["the last number serves the higher levels", "When sold, gain 1/5 gold.", "X*6", "sell 0", "; 18"],
    ["gold that is gained as a round starts adds to that round's", "At the start of shopping, gain 2 gold.", "X", "fight Weak; fight Weak", "X 1/2; 12"],
    ["gold that is gained as it ends is lost", "At the end of shopping, gain 2 gold.", "X", "fight Weak", "X 1/2; 10"],
    ["a sold animal has left", "When sold, give all allies +1 HP for each ally.", "Ant, X, Bee", "sell 1", "Ant 2/5, Bee 1/3; 11"],
    ["but it knows where it stood", "When sold, give the ally ahead +1 HP. When sold, give the ally behind +1 damage.", "Ant, X, Bee, Bee", "sell 1", "Ant 2/4, Bee 2/1, Bee 1/1; 11"],
    ["and what numbers it had", "When sold, give a random ally damage equal to its damage and HP equal to its HP.", "X 5/7, Bee", "sell 0", "Bee 6/8; 11"],
    ["that ally is the one that was bought", "When an ally is bought, give that ally +2 HP.", "X, Ant | Bee", "buy 0 0", "Bee 1/3, X 1/2, Ant 2/3; 7"],
    ["a gift lasts the run", "When bought, give itself +2 damage.", "| X", "buy 0 0; fight Giant; fight Weak", "X 3/2; 10"],
    ["a number can be set", "When bought, set the HP of the ally behind to 9. When bought, set the damage of itself to the damage of the ally behind.", "Cow | X", "buy 0 0; fight Weak", "X 4/2, Cow 4/9; 10"],
    ["damage stops at 0 and HP at 1", "When bought, give all allies -3 damage and -3 HP.", "Cow | X", "buy 0 0", "X 0/1, Cow 1/2; 7"],
    ["a gift stops at the most", "When bought, give itself +99 damage and +99 HP.", "| X", "buy 0 0", "X 50/50; 7"],
    ["a keyword is had once, and is back after a battle", "At the end of shopping, give Bubble to itself.", "X", "fight Giant; fight Giant", "X 1/2 +Bubble; 10"],
    ["a merge has the keywords of both", "When sold, give Bubble to the ally ahead. When sold, give Cleave to the ally behind.", "Ant, X, Ant", "sell 1; join 0 1", "Ant 3/4 +Cleave +Bubble; 11"],
    ["an item that a card gives replaces one, and is heard of", ["When sold, give Melon to all allies.", "When given an item, gain 5 gold."], "X, Y +Honey", "sell 0", "Y 1/2 +Melon; 16"],
    ["a keyword is no item", ["When sold, give Bubble to all allies.", "When given an item, gain 5 gold."], "X, Y +Honey", "sell 0", "Y 1/2 +Honey +Bubble; 11"],
    ["an offer is bought with what it was given", "When sold, give the offers +2 HP. When sold, give Honey to the offers.", "X | Ant", "sell 0; buy 0 0", "Ant 2/5 +Honey; 8"],
    ["and merged with it", "When sold, give the offers +2 HP.", "X, Ant | Ant", "sell 0; merge 0 0", "Ant 3/6; 8"],
  ])("%s", check);

  test.each([
    ["shows at once", "When bought, give itself +3 HP for one battle.", "| X", "buy 0 0", "X 1/5; 7"],
    ["ends with that battle", "When bought, give itself +3 HP for one battle.", "| X", "buy 0 0; fight Weak", "X 1/2; 10"],
    ["leaves a later gift alone", "When bought, give itself +3 HP for one battle.", "| X, Apple", "buy 0 0; buy 0 0; fight Weak", "X 2/3; 10"],
    ["is not made lasting by a merge", gift("When bought, give itself +9 HP for one battle."), "Ant | Gift, Ant", "buy 0 0; merge 0 0; fight Weak", "Ant 3/4; 10"],
    ["is not lost in a merge", gift("When bought, give itself +9 HP for one battle."), "Ant, Ant | Gift", "buy 0 0; join 0 1", "Ant 3/13; 7"],
    ["takes nothing away where the most cut it short", gift("When bought, give itself +9 HP for one battle."), "Ant 2/48 | Gift", "buy 0 0; fight Weak", "Ant 2/48; 10"],
    ["gives the old item back", "At the end of shopping, give Melon to itself for one battle.", "X +Honey", "fight Weak", "X 1/2 +Honey; 10"],
  ])("a gift for one battle %s", check);

  test.each([
    ["counts within a visit", "When an ally is bought, give itself +1 HP, once.", "X | Bee, Bee", "buy 0 1; merge 0 1", "X 1/3, Bee 2/2; 4"],
    ["begins anew in the next", "When an ally is sold, give itself +1 HP, up to 2 times.", "X, Bee, Bee, Bee, Bee", "sell 1; sell 1; sell 1; fight Weak; sell 1", "X 1/5; 11"],
    ["is each animal's own", "When an ally is sold, gain 5 gold, once.", "X, X, Bee, Bee", "sell 2; sell 2", "X 1/2, X 1/2; 22"],
    ["is each sentence's own", "When an ally is sold, gain 5 gold, once. When an ally is bought, gain 50 gold, once.", "X, Bee | Bee", "sell 1; buy 0 1; sell 1", "X 1/2; 64"],
    ["is not renewed by a level", "When an ally is sold, gain 5 gold, once.", "X*2, Bee, Bee | X", "sell 1; merge 0 0; sell 1", "X 2/3 L2; 14"],
    ["is renewed with its item", gift("When an ally is sold, gain 5 gold, once."), "Ant +Gift, Bee, Bee | Gift", "sell 1; buy 0 0; sell 1", "Ant 2/3 +Gift; 19"],
  ])("a limit %s", check);

  test.each([
    ["with more than When bought is held", gift("When bought, give itself +1 HP. It deals 1 more damage."), "Ant +Honey | Gift", "buy 0 0", "Ant 2/4 +Gift; 7"],
    ["does not fire When bought again as its holder merges", gift("When bought, gain 5 gold. It deals 1 more damage."), "Ant +Gift | Ant", "merge 0 0", "Ant 3/4 +Gift; 7"],
    ["hears the shop for its holder", gift("When sold, gain 5 gold."), "Ant | Gift", "buy 0 0; sell 0", "; 13"],
    ["has its holder's level", gift("When bought, give itself +1/5 HP."), "Ant*3 | Gift", "buy 0 0", "Ant 2/8 L2; 7"],
    ["has its holder's place", gift("When bought, give the ally behind +1 HP."), "Ant, Bee, Bee | Gift", "buy 0 1", "Ant 2/3, Bee 1/1, Bee 1/2; 7"],
    ["that is used up replaces none, even as a card's gift", "When sold, give Apple to all allies.", "X, Ant +Honey", "sell 0", "Ant 2/3 +Honey; 11"],
    ["that a battle used up is back", [], "Ant +Melon", "fight Giant", "Ant 2/3 +Melon; 10"],
  ])("an item %s", check);
});

test("the offers are the animals on offer, and a roll takes what they were given", () => {
  const run = scene(gameWith("When sold, give the offers +20 HP."), "X, Bee | Ant, Bee, Honey");
  expect(shown(act(run, "sell 0").offers)).toBe("Ant 2/23, Bee 1/21, Honey");
  expect(act(run, "freeze 0; roll").offers.filter(({ hp }) => hp > 20)).toMatchObject([{ name: "Ant", hp: 23 }]);
  expect(shown(run.team)).toBe("Bee 1/1");
});

test("a round's offers are there when its shopping starts", () => {
  const run = act(scene(gameWith("At the start of shopping, give the offers +20 HP."), "X"), "fight Weak");
  expect(run.offers.map(({ hp }) => hp > 20)).toEqual([true, true, true, false]);
});

describe("a chain", () => {
  const ECHO = "When an ally is given an item, give Melon to itself";

  test("that never ends is stopped with the names of those in it, and ends the run", () => {
    const run = scene(gameWith([`${ECHO}.`, "When an ally is given an item, gain 1 gold."]), "Y, X, X | Honey");
    const error = refusal(() => act(run, "buy 0 0"));
    expect([error.code, error.message]).toEqual(["runaway-chain", expect.stringContaining("never ended: X. Give")]);
    for (const task of [() => act(run, "roll"), () => act(run, "fight Ant"), () => run.toJSON()])
      expect(refusal(task)).toBe(error);
  });

  test("of an item's making names the item", () => {
    const run = scene(gameWith(gift("When given an item, give Gift to itself.")), "Ant | Gift");
    expect(refusal(() => act(run, "buy 0 0")).message).toContain("never ended: Gift.");
  });

  test("with limits is played out, however wide", () => {
    const game = gameWith("When an ally is given an item, give Melon to all allies, up to 5 times.");
    expect(after(game, "X, X, X, X, X | Honey", "buy 0 0")).toBe(`${Array(5).fill("X 1/2 +Melon").join(", ")}; 7`);
  });
});
