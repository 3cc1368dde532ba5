import { explainBattle, recordBattle } from "@war/core";
import { describe, expect, test } from "vitest";
import { eventsOf } from "../../../test/battle.ts";
import { outcomes, setUp } from "../../../test/cards.ts";

const under = "tavern";

/** The instances that attack in the first turns. Team 1's are 0 to 4, team 2's 5 to 9, and summons follow. */
const attackers = (ability, teams, turns, seed) =>
  eventsOf(setUp(ability, teams, { under, seed }), "attack", turns).map(({ source }) => source);

describe("who attacks", () => {
  const RAT = "On death, summon Pup with 1 damage and 50 HP in its place.";
  const CALL = "After attacking, summon Pup with 1 damage and 50 HP at the front, once.";

  test.each([
    ["the longer line starts, and each goes round", "", "1/99 | 1/99, 1/99", 6, [5, 0, 6, 0, 5, 0]],
    ["those with no damage are passed over", "", "0/99, 1/99, 0/99, 1/99 | 0/99", 5, [1, 3, 1]],
    ["the pointer follows the survivors", "", "1/1, 1/99 +Taunt, 1/99 | 1/99", 5, [0, 5, 1, 5, 2]],
    ["a summon at the pointer is next", RAT, "*1/1, 1/99 +Taunt | 1/99", 5, [0, 5, 10, 5, 1]],
    ["a summon ahead of the pointer waits", CALL, "*1/99, 1/99 | 0/99", 5, [0, 1, 10]],
    ["a pointer past the end stays there", RAT, "1/99 +Taunt, *1/1 | 1/99", 5, [0, 5, 1, 5, 0]],
  ])("%s", (_, ability, teams, turns, expected) => expect(attackers(ability, teams, turns)).toEqual(expected));

  test("a coin settles a tie", () => {
    const firsts = Array.from({ length: 20 }, (_, seed) => attackers("", "1/9 | 1/9", 1, seed)[0]);
    expect(new Set(firsts)).toEqual(new Set([0, 5]));
  });
});

// Team 1 is the longer, and so attacks. Each row lists every board that its first turn can leave.
test.each([
  ["any enemy may be the target", "", "1/9, 0/1, 0/1 | 0/9, 0/9", "1/9, 0/1, 0/1 | 0/8, 0/9", "1/9, 0/1, 0/1 | 0/9, 0/8"],
  ["Taunt comes first", "", "1/9, 0/1, 0/1 | 0/9, 0/9 +Taunt", "1/9, 0/1, 0/1 | 0/9, 0/8"],
  ["a dying target strikes back", "", "5/9, 0/1 | 4/1", "5/5, 0/1 | "],
  ["it strikes back with the noted damage", "When hurt, give itself +5 damage.", "1/9, 0/1 | *2/9", "1/7, 0/1 | 7/8"],
  ["only the target answers Cleave", "", "2/9 +Cleave, 0/1, 0/1, 0/1 | 3/9, 1/9 +Taunt, 3/9", "2/8, 0/1, 0/1, 0/1 | 3/7, 1/7, 3/7"],
  ["Cleave chooses beforehand", "When hurt, summon Pup behind it.", "2/9 +Cleave, 0/1, 0/1 | *0/9 +Taunt, 0/9", "2/9, 0/1, 0/1 | 0/7, Pup 0/2, 0/7"],
  ["Deadly counts for the return blow", "", "1/9, 0/1 | 1/9 +Deadly", "0/1 | 1/8"],
  ["Cleave does not", "", "1/9, 0/1 | 1/9 +Cleave", "1/8, 0/1 | 1/8"],
  ["nor does more damage", "", "1/9, 0/1 | 1/9 +Meat", "1/8, 0/1 | 1/8"],
  ["a dying attacker has its overkill", "After an overkill, give all allies +2 HP.", "*5/1, 0/1 | 1/1", "0/3 | "],
  ["an overkill follows the return blow", "After an overkill, give itself +2 HP.", "*5/1, 0/1 | 1/1", "0/1 | "],
  ["a return blow is no overkill", "After an overkill, give itself +2 HP.", "1/1, 0/1 | *5/9", "0/1 | 5/8"],
  ["Twice attacks a fresh target", "", "2/9 +Twice, 0/1, 0/1 | 1/2 +Taunt, 1/9", "2/7, 0/1, 0/1 | 1/7"],
  ["Twice needs a living attacker", "", "2/1 +Twice, 0/1 | 1/9", "0/1 | 1/7"],
  ["a fatal hurt reacts while the dying fill the line", "When hurt, summon Pup at the back.", "*1/1, 0/1, 0/1, 0/1, 0/1 | 1/9", "0/1, 0/1, 0/1, 0/1 | 1/8"],
  ["a death reacts once they have left", "On death, summon Pup at the back.", "*1/1, 0/1, 0/1, 0/1, 0/1 | 1/9", "0/1, 0/1, 0/1, 0/1, Pup 0/2 | 1/8"],
  ["a lost Bubble reacts before the return blow", "When it loses Bubble, give Bubble to all enemies.", "1/9, 0/1 | *3/9 +Bubble", "1/9, 0/1 | 3/9"],
  ["a dying ally reacts to a summon", "When hurt, summon Pup at the back. When an ally is summoned, give that ally +3 HP.", "*1/1, 0/1 | 1/9", "0/1, Pup 0/5 | 1/8"],
  ["the attacking team's dead come first", ["On death, summon Pup in its place.", "On death, deal 1 damage to all enemies."], "*1/1, 0/5 | **1/1", "Pup 0/1, 0/4 | "],
  ["so the other team's summons are spared", ["On death, summon Pup in its place.", "On death, deal 1 damage to all enemies."], "**1/1, 0/5 | *1/1", "0/5 | Pup 0/2"],
  ["auras end before a death reacts", ["While it lives, all other allies have +3 damage. On death, give all allies HP equal to their damage."], "*1/1, 1/1 | 1/9", "1/2 | 1/8"],
  ["Undying returns after its own reaction", "On death, give all allies +2 HP.", "*1/1 +Undying, 0/1 | 1/9", "1/1, 0/3 | 1/8"],
  ["and before its allies'", "When an ally dies, give all allies +2 HP.", "1/1 +Undying, *0/1 | 1/9", "1/3, 0/3 | 1/8"],
  ["a dying ally does not mourn", ["On death, deal 1 damage to all allies.", "When an ally dies, deal 3 damage to all enemies."], "*1/1, **0/1, 0/5 | 1/9", "0/4 | 1/8"],
  ["whoever falls meanwhile waits for the next round", ["On death, deal 1 damage to the first ally.", "On death, deal 1 damage to all enemies.", "On death, summon Pup in its place."], "*1/1, **0/1, 0/5 | ***1/1", "0/5 | Pup 0/1"],
])("%s", (_, abilities, teams, ...boards) => expect(outcomes(abilities, teams, { under })).toEqual(boards)); // prettier-ignore

test.each([
  ["two passes are a draw", "", "0/1 | 0/1", { winner: null, reason: "stalemate", turns: 2 }],
  ["two empty teams draw", "", "1/1 | 1/1", { winner: null, reason: "elimination", turns: 1 }],
  ["the deaths are settled first", "On death, summon Pup in its place.", "1/1 | *1/1", { winner: 2, turns: 1 }],
  ["a lost Bubble is progress", "Each turn, give Bubble to itself, up to 40 times.", "1/1 | *0/1 +Bubble", { winner: 1 }],
])("%s", (_, ability, teams, ending) => expect(setUp(ability, teams, { under }).run()).toMatchObject(ending)); // prettier-ignore

test.each([
  ["0/1 | 0/1", /Turn 2: Player . passes\n[^]*the rules call a draw in turn 2\./],
  ["1/12 +Taunt, 0/1 | 1/12 +Taunt, 0/1", /the rules call a draw in turn \d\d\./],
  ["1/1 +Undying | 1/9", /summons X \(P1:0\) with 1 HP, by its Undying\./],
])("%s is explained with %s", (teams, words) => {
  const battle = setUp("", teams, { under });
  expect(explainBattle(recordBattle(battle))).toMatch(words);
});
