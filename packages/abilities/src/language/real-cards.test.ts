import { Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../test/battle.ts";
import { outcomes, play, result } from "../../../../test/cards.ts";
import { Ability, defineEffect, fromSheet } from "../index.ts";

/** Each row is an ability, the teams, the board after the turns, and how many those are if not one. */
const table = (title, rows, under = "line") =>
  describe(title, () => {
    test.each(rows)("%s makes %s into %s", (ability, teams, expected, turns) => {
      expect(result(ability, teams, { turns, under })).toBe(expected);
    });
  });
const atTheStart = (rows) => rows.map(([effect, ...rest]) => [`At the start, ${effect}.`, ...rest]);

table("levels", [
  ["At the start, deal 2/4/6 damage to the first enemy.", "*0/9 | 0/9", "0/9 | 0/7"],
  ["At the start, deal 2/4/6 damage to the first enemy.", "*0/9 +Level:2 | 0/9", "0/9 | 0/5"],
  ["At the start, deal 2/4/6 damage to the first enemy.", "*0/9 +Level:5 | 0/9", "0/9 | 0/3"],
  ["Each turn, give itself +1 HP, up to 1/2 times.", "*0/1, *0/1 +Level:2 | 0/9", "0/2, 0/3 | 0/9", 3],
  ["While it lives, the ally behind has +1/3 damage.", "*0/1 +Level:2, 0/1 | 0/9", "0/1, 3/1 | 0/9"],
  ["It deals 1/3 more damage.", "*1/9 +Level:2 | 0/9", "1/9 | 0/5"],
]);

table("amounts", [
  ...atTheStart([
    ["deal damage equal to its damage to the last enemy", "0/9, *3/5 | 0/9", "0/9, 3/5 | 0/6"],
    ["deal damage equal to its HP to the last enemy", "0/9, *3/5 | 0/9", "0/9, 3/5 | 0/4"],
    ["deal damage equal to their damage to all enemies", "*0/9 | 0/9, 2/9, 3/9", "0/9 | 0/9, 2/7, 3/6"],
    ["deal damage equal to 50% of their HP to all enemies", "*0/9 | 0/9, 0/4", "0/9 | 0/5, 0/2"],
    ["give itself damage equal to the damage of the last enemy", "0/9, *1/1 | 0/9, 4/2", "0/9, 5/1 | 0/9, 4/2"],
    ["give all allies HP equal to the HP of the ally ahead", "0/3, *0/1 | 0/9", "0/6, 0/4 | 0/9"],
    ["set the HP of itself to the HP of the ally ahead", "*0/5 | 0/9", "0/5 | 0/9"],
    ["set the HP of all enemies to 3", "*0/5 | 0/9, 0/1", "0/5 | 0/3, 0/3"],
    ["set the HP of all enemies to its damage", "*0/5 | 0/9", "0/5 | 0/1"],
    ["set the damage of all enemies to 1", "*0/5 | 7/9, 0/1", "0/4 | 1/9, 1/1"],
    ["set the damage of itself to its HP", "*0/5 | 0/9", "5/5 | 0/4"],
    ["give itself +2 HP for each other Beast ally", "*0/1 Beast, Pup, Cog | 0/9", "0/3, Pup 0/2, Cog 0/4 | 0/9"],
    ["deal 2 damage to the first enemy for each enemy", "*0/1 | 0/9, 0/1, 0/1", "0/1 | 0/3, 0/1, 0/1"],
  ]),
  [
    ["On death, deal damage equal to its damage to the last enemy.", "While it lives, the ally ahead has +2 damage."],
    "*1/1, **0/9 | 1/9, 0/9",
    "0/9 | 1/6, 0/6",
  ],
  [["At the start, set the HP of all enemies to 3.", "When hurt, give itself +1 damage."], "*0/5 | **0/9", "0/5 | 0/3"],
  ["After attacking, set the HP of itself to 6. At the end of each turn, heal itself by 9.", "*0/9 | 5/9", "0/6 | 5/9"],
  ["While it lives, itself has +3 damage. At the start, set the damage of itself to 0.", "*1/9 | 0/9", "3/9 | 0/6"],
  ["While it lives, itself has +1 damage for each enemy.", "*0/9 | 0/1, 0/9, 0/9", "2/9 | 0/9, 0/9"],
]);

table("summons", [
  ...atTheStart([
    ["summon a Chick at the back", "*0/9 | 0/9", "0/9, Chick 0/1 | 0/9"],
    ["summon 2 Foxes at the back", "*0/9 | 0/9", "0/9, Fox 0/3, Fox 0/3 | 0/9"],
    ["summon as many Pups as its HP at the front", "*0/2 | 0/9", "Pup 0/2, Pup 0/2, 0/2 | 0/9"],
    ["summon as many Pups as its damage at the front", "*0/2 | 0/9", "0/2 | 0/9"],
    ["summon Pup with 4 damage and 5 HP behind it", "*0/9, 0/8 | 0/9", "0/9, Pup 4/5, 0/8 | 0/9"],
    ["summon Pup with 4 damage behind it", "*0/9 | 0/9", "0/9, Pup 4/2 | 0/9"],
    ["summon Pup with HP equal to its HP behind it", "*0/7 | 0/9", "0/7, Pup 0/7 | 0/9"],
    ["summon Pup for the enemy, at their front", "*0/7 | 0/9", "0/7 | Pup 0/2, 0/9"],
    ["summon a random Beast of tier 2 at the back", "*0/7 | 0/9", "0/7, Fox 0/3 | 0/9"],
    ["summon 2 random Beasts of tier 2 at the back", "*0/7 | 0/9", "0/7, Fox 0/3, Fox 0/3 | 0/9"],
    ["summon a random animal of tier 6 at the back", "*0/7 | 0/9", "0/7 | 0/9"],
  ]),
  ["On death, summon Pup with damage equal to 50% of its damage in its place.", "*5/1 | 1/9", "Pup 2/2 | 1/4"],
  ["On death, summon Pup behind it.", "*0/1, 0/8 | 1/9", "Pup 0/2, 0/8 | 1/9"],
]);

test.each([
  [" at its level", 3],
  ["", undefined],
])('"summon Pup%s" by an animal of level 3 gives the level %s', (words, level) => {
  const battle = play(`At the start, summon Pup${words} at the back.`, "*0/9 +Level:3 | 0/9");
  expect(battle.snapshot().teams[0][1].level).toBe(level);
});

test.each([
  ["give all allies +1 damage or +1 HP", "*0/1, 0/1", ["0/2, 0/2", "0/2, 1/1", "1/1, 0/2", "1/1, 1/1"]],
  ["summon a random animal at the back", "*0/1", ["0/1, Cog 0/4", "0/1, Fox 0/3", "0/1, Pup 0/2"]],
  ["summon a random Beast at the back", "*0/1", ["0/1, Fox 0/3", "0/1, Pup 0/2"]],
  ["summon a random animal other than Pup at the back", "*0/1", ["0/1, Cog 0/4", "0/1, Fox 0/3"]],
])("%s may make %s into %j", (effect, team, expected) => {
  const boards = outcomes(`At the start, ${effect}.`, `${team} | 0/9`);
  expect(boards.map((board) => board.split(" | ")[0])).toEqual(expected);
});

table(
  "whom",
  atTheStart([
    ["give the 2 allies ahead +1 HP", "0/1, 0/1, 0/1, *0/1 | 0/9", "0/1, 0/2, 0/2, 0/1 | 0/9"],
    ["give the 2 allies behind +1 HP", "*0/1, 0/1, 0/1, 0/1 | 0/9", "0/1, 0/2, 0/2, 0/1 | 0/9"],
    ["destroy all enemies of tier 2", "*0/1 | Fox, Pup, Cog", "0/1 | Pup 0/2"],
    ["destroy all enemies of level 2 or more", "*0/1 | 0/1, 0/2 +Level:2, 0/3 +Level:3", "0/1 | 0/1"],
    ["destroy the first enemy with Cleave", "*0/1 | 0/1, 0/2 +Cleave, 0/3", "0/1 | 0/1, 0/3"],
    ["destroy all enemies with Meat", "*0/1 | 0/1, 0/2 +Meat", "0/1 | 0/1"],
    ["destroy a random enemy without Bubble", "*0/1 | 0/1 +Bubble, 0/2", "0/1 | 0/1"],
    ["destroy all allies other than Fox", "*0/1, Fox, Pup | 0/9", "Fox 0/3 | 0/9"],
  ]),
);

table("events and conditions", [
  ["When an ally is hurt, give itself +1 damage.", "*0/9, *0/9 | 1/9, *0/9", "0/8, 1/9 | 1/9, 0/9"],
  ["When an ally is hurt, give that ally +3 HP.", "0/9, *0/9 | 1/9", "0/11, 0/9 | 1/9"],
  ["After an ally attacks, give itself +1 HP.", "*1/9, *0/1, *0/1 | 0/9", "1/9, 0/2, 0/2 | 0/8"],
  ["After an overkill, give itself +1 HP.", "*3/5 | 0/2, 0/9", "3/6 | 0/9"],
  ["After an overkill, give itself +1 HP.", "*3/5 | 0/3, 0/9", "3/5 | 0/9"],
  ["After an overkill, give itself +1 HP.", "*3/5 +Deadly | 0/4, 0/9", "3/5 | 0/9"],
  ["After an overkill, give itself +1 HP.", "*3/5 +Deadly | 0/2, 0/9", "3/6 | 0/9"],
  ["When it loses Bubble, give itself +2 damage.", "*0/5 +Bubble | 1/9", "2/5 | 1/9"],
  ["When it loses Bubble, give itself +2 damage.", "*0/5 +Melon | 1/9", "0/5 | 1/9"],
  ["When an ally loses Bubble, give itself +2 damage.", "*0/5 +Bubble, *0/5 | 1/9", "0/5, 2/5 | 1/9"],
  ["When hurt, if it survives, summon Pup at the back.", "*0/2 | 1/9", "0/1, Pup 0/2 | 1/9"],
  ["When hurt, if it survives, summon Pup at the back.", "*0/1, 0/5 | 1/9", "0/5 | 1/9"],
  ...atTheStart([
    ["if there is a Mech ally, give itself +1 HP", "*0/1 Mech | *0/1, Cog", "0/1 | 0/2, Cog 0/4"],
    ["if there is an enemy with Bubble, give itself +1 HP", "*0/1 +Bubble | *0/1", "0/1 | 0/2"],
  ]),
]);

table("sentences that hold all the time", [
  ["It deals 4 more damage, once.", "*1/9 | 0/9", "1/9 | 0/3", 2],
  ["It deals 4 more damage. At the start, deal 1 damage to the last enemy.", "0/9, *0/9 | 0/9", "0/9, 0/9 | 0/8"],
  ["It takes 2 less damage.", "*1/9 | *5/9", "1/6 | 5/9"],
  ["It takes 2 less damage, but at least 1.", "*1/9 | *0/9", "1/9 | 0/8"],
  ["It takes 2 less damage. At the start, deal 3 damage to itself.", "*0/9 | 0/9", "0/8 | 0/9"],
  ["It takes 20 less damage. At the start, destroy itself.", "*0/9, 0/1 | 0/9", "0/1 | 0/9"],
]);

table("items", [
  ["", "1/9 +Meat | 0/9", "1/9 | 0/4"],
  ["", "0/9 +Melon | 3/9", "0/6 | 3/9", 2],
  ["", "0/9 +Soap | 3/9", "0/6 | 3/9", 2],
  ["", "0/1 +Honey | 3/9", "Chick 0/1 | 3/9"],
  ["At the start, give Meat to itself.", "*1/1 +Honey, 0/5 | 1/9", "0/5 | 1/4"],
  ["At the start, give Meat to itself.", "*0/9 +Soap | 3/9", "0/6 | 3/5"],
  ["At the start, give Meat to itself.", "*0/9 +Soap +Bubble | 3/9", "0/9 | 3/5"],
  ["At the start, give Drum to itself.", "*0/9, 0/1 | 0/9", "0/9, 2/1 | 0/9"],
  ["At the start, give Honey to itself.", "*0/9 +Drum, 0/1 | 0/9", "0/9, 0/1 | 0/9"],
  ["Each turn, give Melon to itself.", "*0/9 | 3/9", "0/9 | 3/9", 3],
]);

table(
  "in Animal War's turn",
  [
    ["At the start, deal 2/4 damage to all enemies for each enemy.", "*0/9 +Level:2 | 0/9, 0/9", "0/9 | 0/1, 0/1"],
    ["On death, summon Pup with damage equal to its damage in its place.", "1/9 | *5/1", "1/9 | Pup 5/2"],
    ["At the start, summon Pup behind it.", "*0/9, -, 0/8 | 0/9", "0/9, Pup 0/2, 0/8 | 0/9"],
    ["At the start, give the 2 allies behind +1 HP.", "*0/1, -, 0/1, 0/1, 0/1 | 0/9", "0/1, 0/2, 0/2, 0/1 | 0/9"],
    ["When an ally is hurt, give Bubble to that ally.", "1/9, -, -, -, - | 0/9, *0/9", "1/9 | 0/8, 0/9", 3],
    ["After an overkill, give itself +1 HP.", "*3/5 | 0/2, 0/9", "3/6 | 0/9"],
    ["", "1/9 +Meat | 0/9", "1/9 | 0/4"],
  ],
  "fixed",
);

test.each([
  "At the start of shopping, gain 1 gold.",
  "At the end of shopping, if it lost the last battle, give the ally ahead +1 damage for one battle.",
  "When bought, give the offers +1 HP.",
  "When sold, give Honey to a random ally.",
  "When it levels up, set the HP of itself to 9.",
  "When given an item, give itself +1 HP.",
  "When an ally is bought, give that ally +1 HP.",
  "When an ally is sold, give itself +1 HP.",
  "When an ally levels up, give itself +1 HP.",
  "When an ally is given an item, give that ally +1 HP.",
])("%s is read, and does nothing in a battle", (ability) => {
  expect(result(ability, "0/9, *0/9 | 1/9")).toBe("0/8, 0/9 | 1/9");
});

test.each([
  ["When bought, summon Ram in its place.", '"summon Ram in its place" works only in a battle'],
  ["When sold, deal 1 damage to itself.", '"deal 1 damage to itself" works only in a battle'],
  ["When sold, give a random enemy +1 HP.", '"a random enemy" works only in a battle'],
  ["When sold, give itself +1 HP for each enemy.", '"for each enemy" works only in a battle'],
  ["On death, gain 1 gold.", '"gain 1 gold" works only in the shop, but this sentence acts in a battle.'],
  ["At the start, give the offers +1 HP.", '"the offers" works only in the shop'],
  ["At the start, if it lost the last battle, give itself +1 HP.", '"if it lost the last battle" works only'],
  ["While it lives, the offers have +1 HP.", '"the offers" works only in the shop'],
])("%s makes no sense where it acts", (text, message) => {
  expect(refusal(() => Ability(text)).message).toContain(message);
});

describe("a refusal", () => {
  test.each([
    ["On death, give a random ally +2/+1.", "On death, give a random ally +2 damage and +1 HP."],
    ["On death, summon a 2/2 Ram.", "On death, summon Ram with 2 damage and 2 HP in its place."],
    ["On death, summon a 1/3 Ram at the back.", "On death, summon Ram with 1 damage and 3 HP at the back."],
    ["On death, summon 2 1/3 Rams in its place.", "On death, summon 2 Rams with 1 damage and 3 HP in its place."],
    ["On death, summon two 1/1 Rams.", "On death, summon 2 Rams with 1 damage and 1 HP in its place."],
    ["On death, summon 1/2/3 4/5 Rams.", "On death, summon 1/2/3 Rams with 4 damage and 5 HP in its place."],
    ["On death, summon a random 1/3 Beast.", "On death, summon a random Beast with 1 damage and 3 HP in its place."],
    [
      "On death, summon a 1/3 Ram at its level.",
      "On death, summon Ram with 1 damage and 3 HP at its level in its place.",
    ],
    ["On death, give +2/+1 to a random ally, once.", "On death, give a random ally +2 damage and +1 HP, once."],
    ["On death, give +2 damage to a random ally.", "On death, give a random ally +2 damage."],
    [
      "On death, give -1/2 HP and +1 damage to all enemies, once.",
      "On death, give all enemies -1/2 HP and +1 damage, once.",
    ],
  ])("of %j shows %j", (text, ours) => {
    expect(refusal(() => Ability(text)).message).toContain(ours);
    expect(() => Ability(ours)).not.toThrow();
  });

  test("does not take the numbers of levels for shorthand", () => {
    expect(refusal(() => Ability("On death, give all allies +1/+2/+3.")).message).toContain('"damage", "HP"');
    const phrases = [defineEffect("gain {+gems} gems")];
    expect(() => Ability("On death, gain +1/-2 gems.", { phrases })).not.toThrow();
  });

  test.each([
    ["On death, summon a random Beast.", /"in its place"/],
    ["On death, summon a random Baest in its place.", /Baest.*Beast/s],
    ["On death, summon 2 Foxxes in its place.", /Foxxes.*Fox/s],
    ["On death, give Buble to all allies.", /Buble.*Bubble/s],
    ["On death, summon 2 random Baests in its place.", /no animal has the tag "Baests".*Beast/is],
    ["On death, summon two Foxes in its place.", /in digits: "2 Foxes"/],
    ["On death, stun all enemies other than Wolf.", /no animal "Wolf"\. In a sheet, give it a row of its own\./],
    ["On death, give Level to all allies.", /Level needs a number/],
    ["On death, give all allies HP equal to the HP of all enemies.", /at "all".*a single animal/],
    ["On death, give all allies HP equal to the HP of 2 random enemies.", /a single animal/],
  ])("of a sheet with %j matches %s", (text, message) => {
    const sheet = `Name,Damage,HP,Tags,Ability\nFox,1,1,Beast,"${text}"`;
    expect(refusal(() => new Registry().use(fromSheet(sheet))).message).toMatch(message);
  });
});
