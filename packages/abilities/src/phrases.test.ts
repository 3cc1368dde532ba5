import { Game, line, Registry, traitsOf } from "@war/core";
import { describe, expect, test } from "vitest";
import { board } from "../../../test/line.ts";
import {
  Ability,
  defineAmount,
  defineCondition,
  defineEffect,
  defineEvent,
  defineLimit,
  defineTarget,
  fromSheet,
  nextWords,
  patchSheet,
} from "./index.ts";

const PHRASES = [
  defineEffect("steal {damage} damage from {whom}", (target, self, { damage }) => {
    const taken = Math.min(damage, target.damage);
    target.changeStats({ damage: -taken });
    self.changeStats({ damage: taken });
  }),
  defineTarget("all wounded allies", (self) => self.allies.living().filter((ally) => ally.hp < ally.maxHp)),
  defineCondition("if it is outnumbered", (self) => self.allies.living().length < self.enemies.living().length),
  defineEvent("when badly hurt", "onHurt", { when: (self) => 2 * self.hp < self.maxHp, offers: "the attacker" }),
  defineAmount("the number of enemies", (self) => self.enemies.living().length),
  defineLimit("twice", () => 2),
  defineEffect("gain {gems} gem|gems"),
];

const sheet = (ability, tag = "Mech") =>
  `Name,Damage,HP,Tags,Ability\nFox,1,9,,"${ability}"\nOx,3,20,,\nBot,0,7,${tag},\n`;

function registryOf(ability, { phrases = PHRASES, tag } = {}) {
  const rules = { name: "rules", rules: { ...line, teamSize: 2, minTeamSize: 1 } };
  return new Registry().use(fromSheet(sheet(ability, tag), { phrases }), rules);
}

function gameOf(registry, teams = "Fox | Ox") {
  return new Game({ registry, teams: teams.split(" | ").map((team) => [...team.split(" "), null].slice(0, 2)) });
}

function play(registry, teams, turns = 1) {
  const game = gameOf(registry, teams);
  for (let turn = 0; turn < turns; turn++) game.playTurn();
  return board(game);
}

describe("a game's own phrases", () => {
  test.each([
    ["At the start, steal 2 damage from the first enemy.", "Fox | Ox", 1, "Fox 3/8 | Ox 1/17"],
    ["At the start, steal 5 damage from all enemies.", "Fox | Ox Bot", 1, "Fox 4/9 | Ox 0/16, Bot 0/7"],
    ["After attacking, give all wounded allies +1 damage.", "Fox Bot | Ox", 1, "Fox 2/6, Bot 0/7 | Ox 3/19"],
    ["At the start, if it is outnumbered, shield itself.", "Fox | Ox Bot", 1, "Fox 1/9 | Ox 3/19, Bot 0/7"],
    ["At the start, if it is outnumbered, shield itself.", "Fox | Ox", 1, "Fox 1/6 | Ox 3/19"],
    ["When badly hurt, deal 5 damage to the attacker.", "Fox | Ox", 2, "Fox 1/3 | Ox 3/13"],
    [
      "At the start, deal damage equal to the number of enemies to the last enemy.",
      "Fox | Ox Bot",
      1,
      "Fox 1/6 | Ox 3/19, Bot 0/5",
    ],
    ["Each turn, give itself +1 damage, twice.", "Fox | Ox", 3, " | Ox 3/12"],
  ])("%s (%s)", (ability, teams, turns, expected) => {
    expect(play(registryOf(ability), teams, turns)).toBe(expected);
  });

  test("their numbers are knobs, in a registry and in a sheet", () => {
    const ability = "At the start, steal 1 damage from the first enemy. On death, gain 1 gem.";
    const patch = { Fox: { traits: { Ability: { damage: 2, gems: 3 } } } };
    const turned = "At the start, steal 2 damage from the first enemy. On death, gain 3 gems.";
    const registry = registryOf(ability).patch(patch);
    expect(traitsOf(registry.animal("Fox").Class)[0].description).toBe(turned);
    expect(play(registry)).toBe("Fox 3/8 | Ox 1/17");
    expect(patchSheet(sheet(ability), patch, { phrases: PHRASES }).text).toBe(sheet(turned));
  });

  test("they are suggested only where they were given", () => {
    const suggested = (options) => nextWords("When hurt, if it is out", options).map(({ text }) => text);
    expect(suggested({ phrases: PHRASES }).join()).toContain("When hurt, if it is outnumbered");
    expect(suggested().join()).not.toContain("outnumbered");
  });

  test("a front end hears an effect's words and numbers", () => {
    const game = gameOf(registryOf("When hurt, gain 1 gem."));
    const effects = [];
    game.on((event) => event.type === "announce" && effects.push(event.effect));
    game.playTurn();
    expect(effects).toEqual([{ words: "gain {gems} gem|gems", numbers: { gems: 1 } }]);
  });

  test.each([
    ["throws", defineEffect("sulk", () => JSON.parse("{")), "Each turn, sulk.", /JSON/],
    ["chooses no unit", defineTarget("the boss", () => "Ox"), "Each turn, stun the boss.", /must give a unit/],
    [
      "gives a fraction",
      defineAmount("a half", () => 0.5),
      "Each turn, deal damage equal to a half to itself.",
      /must give a whole number/,
    ],
  ])("one that %s is blamed by its words and its card", (_, phrase, ability, problem) => {
    const run = () => play(registryOf(ability, { phrases: [phrase] }));
    for (const part of [`"${phrase.words}"`, "Fox", problem]) expect(run).toThrow(part);
  });

  test("a sentence that two phrases can read is refused, with both", () => {
    const phrases = [defineEffect("gain {gems} gems"), defineEffect("gain {score} gems")];
    const read = () => Ability("Each turn, gain 2 gems.", { phrases });
    for (const part of ["two ways", "gain {gems} gems", "gain {score} gems"]) expect(read).toThrow(part);
  });

  test("a phrase that could be a tag is refused only in a game with that tag", () => {
    const ability = "Each turn, heal all wounded allies by 1.";
    expect(() => registryOf(ability)).not.toThrow();
    expect(() => registryOf(ability, { tag: "Wounded" })).toThrow(/two ways.*all wounded allies/s);
  });
});

test.each([
  ["deal damage equal to their damage to all enemies", "Fox 1/6 | Ox 3/16, Bot 0/7"],
  ["deal damage equal to their HP to the last enemy", "Fox 1/6 | Ox 3/19"],
  ["deal damage equal to its HP to the first enemy", "Fox 1/6 | Ox 3/10, Bot 0/7"],
  ["deal 2 damage to all Mech enemies", "Fox 1/6 | Ox 3/19, Bot 0/5"],
  ["deal 2 damage to a random Mech enemy", "Fox 1/6 | Ox 3/19, Bot 0/5"],
  ["deal 2 damage to the first Mech enemy", "Fox 1/6 | Ox 3/19, Bot 0/5"],
])("At the start, %s.", (effect, expected) => {
  expect(play(registryOf(`At the start, ${effect}.`, { phrases: [] }), "Fox | Ox Bot")).toBe(expected);
});
