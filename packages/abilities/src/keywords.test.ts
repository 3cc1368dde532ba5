import { defineTrait, Game, line, Registry } from "@war/core";
import { Cards, LightBoard } from "@war/core/light";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { outcomes, play, result, sheet } from "../../../test/cards.ts";
import { fromSheet, tavern } from "./index.ts";

test.each([
  ["Bubble stops all of one damage", "", "0/5 +Bubble | 4/9", 2, "0/1 | 4/9"],
  ["Bubble outlasts a damage of 0", "Each turn, give itself +1 damage.", "0/5 +Bubble | 0/9, *0/9", 1, "0/5 | 0/9, 1/9"],
  ["Bubble twice is Bubble once", "At the start, give Bubble to itself.", "*0/5 +Bubble | 4/9", 2, "0/1 | 4/9"],
  ["Bubble can be had again", "When hurt, give Bubble to itself.", "*0/5 +Bubble | 4/9", 3, "0/1 | 4/9"],
  ["Bubble does not stop being destroyed", "At the start, destroy itself.", "*0/5 +Bubble, 0/1 | 0/9", 1, "0/1 | 0/9"],
  ["Deadly destroys what it hurts", "", "1/5 +Deadly | 0/99, 0/1", 1, "1/5 | 0/1"],
  ["Deadly must hurt", "", "0/5 +Deadly | 0/99", 1, "0/5 | 0/99"],
  ["Deadly is stopped by Bubble", "", "1/5 +Deadly | 0/99 +Bubble", 1, "1/5 | 0/99"],
  ["Deadly is only for blows", "At the start, deal 1 damage to all enemies.", "*0/5 +Deadly | 0/9", 1, "0/5 | 0/8"],
  ["Cleave strikes the neighbour", "", "2/5 +Cleave | 0/9, 0/9, 0/9", 1, "2/5 | 0/7, 0/7, 0/9"],
  ["Cleave and Deadly add up", "", "2/5 +Cleave +Deadly | 0/9, 0/9, 0/9", 1, "2/5 | 0/9"],
  ["Undying returns plain, with 1 HP", "At the start, give the ally ahead +1 damage.", "Fox +Undying, *0/9 | 5/9", 1, "Fox 0/1, 0/9 | 5/8"],
  ["Undying returns once", "", "Fox +Undying, 0/9 | 5/9", 2, "0/9 | 5/9"],
  ["Undying returns without its item", "", "Fox +Undying +Honey | 5/9", 1, "Fox 0/1, Chick 0/1 | 5/9"],
  ["An heir loses nothing", "When it loses Undying, give itself +5 HP.", "*0/1 +Undying | 5/9", 1, "0/1 | 5/9"],
  ["An heir may be given Undying", "When summoned, give Undying to itself.", "*0/1 +Undying | 5/9", 3, "0/1 | 5/9"],
  ["Bully attacks the least damage", "", "2/9 +Bully | 3/9, 1/9, 2/9", 1, "2/6 | 3/9, 1/7, 2/9"],
])("%s", (_, ability, teams, turns, expected) => expect(result(ability, teams, { turns })).toBe(expected)); // prettier-ignore

test.each([
  ["1/9 +Deadly | 0/9 +Bubble, 0/5", 3, "1/9 | 0/5"],
  ["-, -, 2/9 +Cleave | 0/9, 0/9, 0/9, 0/9, 0/9", 1, "2/9 | 0/9, 0/7, 0/7, 0/7, 0/9"],
  ["5/9 | Fox +Undying", 1, "5/9 | Fox 0/1"],
])("in Animal War's turn, %s after %i turns is %s", (teams, turns, expected) => {
  expect(result("", teams, { turns, under: "fixed" })).toBe(expected);
});

test("Bully draws among the weakest, whatever taunts", () => {
  const boards = outcomes("", "1/9 +Bully, 0/1, 0/1, 0/1 | 2/9 +Taunt, 0/9, 0/9", { under: "tavern" });
  expect(boards.map((board) => board.split(" | ")[1])).toEqual(["2/9, 0/8, 0/9", "2/9, 0/9, 0/8"]);
});

test("an Undying animal keeps its level, and no item", () => {
  const [heir] = play("", "Fox +Undying +Level:2 +Meat | 5/9").snapshot().teams[0];
  expect([heir.hp, heir.level, heir.item]).toEqual([1, 2, undefined]);
});

test.each([
  ["line", line],
  ["tavern", tavern],
])("under %s, the heir of a kind that is Undying arrives without it, on both boards", (name, rules) => {
  const cards = fromSheet(`Name,Damage,HP,Traits,Ability
Newt,0,1,Undying,"When it loses Undying, destroy all enemies."
Monk,0,1,,"When an ally loses Undying, destroy all enemies. When an ally with Undying is summoned, destroy all enemies."
Eft,0,1,Undying,"When summoned, give Undying to itself."
Ox,5,9,,`);
  const registry = new Registry().use(cards, { name, rules: { ...rules, teamSize: 2, minTeamSize: 1, maxTurns: 20 } });
  const light = new Cards(registry, () => false);
  const winners = (...teams) => [
    new Game({ registry, teams }).run().winner,
    new LightBoard(light).play(
      teams.flatMap((team) => [0, 1].map((at) => (team[at] ? light.get(team[at]) : null))),
      0,
    ).winner,
  ];
  expect(winners(["Newt", "Monk"], ["Ox"])).toEqual([2, 2]);
  expect(winners(["Eft"], ["Ox"])).toEqual([null, null]);
});

test("an animal that is no part of the roster can be Undying", () => {
  expect(result("", "1/3 +Undying +Meat | 5/9", { turns: 2 })).toBe(" | 5/3");
});

describe.each([
  ["line", /would do nothing under line.*tavern/],
  ["fixed", /would do nothing under Animal War's turn.*tavern/],
])("under %s", (under, reason) => {
  test.each(["Taunt", "Twice"])("%s is refused in a line-up", (keyword) => {
    expect(refusal(() => play("", `Fox +${keyword} | Pup`, { under })).message).toMatch(reason);
  });

  test.each(["Taunt,", ',"At the start, give Taunt to itself."'])("a sheet with %s is refused", (cells) => {
    const cards = fromSheet(`Name,Damage,HP,Traits,Ability\nYak,1,1,${cells}`);
    const rules = { name: "rules", rules: { ...(under === "line" && line), teamSize: 1 } };
    const start = () => new Game({ registry: new Registry().use(cards, rules), teams: [["Yak"], ["Yak"]] });
    expect(refusal(start).message).toMatch(reason);
  });
});

describe.each([
  ["before", (own) => [own, sheet]],
  ["after", (own) => [sheet, own]],
])("a game's own trait, registered %s the sheet, takes the place of", (_, inOrder) => {
  const reactions = () => ({ onBattleStart: (animal) => animal.changeStats({ hp: 10 }) });
  const traits = [
    defineTrait({ name: "Taunt", reactions }),
    defineTrait({ name: "Level", ranges: { stars: { min: 1, max: 3 } }, reactions }),
  ];
  const own = { name: "own", traits, rules: { ...line, minTeamSize: 1 } };

  test.each([
    ["Taunt", "0/11 | 0/7"],
    ["Level:2", "0/11 | 0/5"],
  ])("%s", (trait, expected) => {
    const registry = new Registry().use(...inOrder(own));
    expect(result("At the start, deal 2/4 damage to all enemies.", `*0/1 +${trait} | 0/9`, { registry })).toBe(
      expected,
    );
  });
});
