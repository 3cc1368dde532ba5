import { Animal, defineTrait, Game, line, parseTeam, Player, Registry } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { board } from "../../../test/line.ts";
import { fromSheet, patchSheet } from "./index.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const registryOf = (rows = "", turn = line) =>
  new Registry().use(fromSheet(fixture("rules-v3.csv") + rows), {
    name: "game",
    rules: { ...turn, teamSize: 3, minTeamSize: 1 },
  });
const gameOf = (teams, registry = registryOf()) =>
  new Game({ registry, teams: teams.split(" vs ").map((team) => team.split(" ")) });

function boards(game, turns) {
  return Array.from({ length: turns }, () => (game.playTurn(), board(game)));
}

test.each([
  ["takes its HP, and gives it back", 30, ["Yak 1/12", "Yak 1/16"]],
  ["never kills, and gives back only what it took", 16, ["Yak 1/1", "Yak 1/2"]],
])("an aura with a minus %s", (_, maxHp, yaks) => {
  const game = gameOf("Pod Stump vs Yak", registryOf().patch({ Yak: { maxHp } }));
  expect(boards(game, 2).map((text) => text.split(" | ")[1])).toEqual(yaks);
});

test.each([0, 1, 2])("neighbours that die together summon in their order, with %i damage on the second", (damage) => {
  const game = gameOf("Burrow Den vs Tremor", registryOf().patch({ Den: { damage } }));
  expect(boards(game, 1)).toEqual(["Cub 4/7, Pup 1/9 | Tremor 2/26"]);
});

test("a summon in a dead ally's place keeps that order too", () => {
  const registry = registryOf('Nurse,3,9,"When an ally dies, summon Cub in its place, once."');
  const game = gameOf("Stump Den Nurse vs Tremor", registry.patch({ Stump: { maxHp: 1 } }));
  expect(boards(game, 1)).toEqual(["Cub 4/7, Pup 1/9, Nurse 3/8 | Tremor 2/26"]);
});

test("a stunned animal does not prepare to attack, even if that was due before the stun", () => {
  expect(boards(gameOf("Archer vs Ray"), 2)).toEqual(["Archer 0/29 | Ray 1/20", "Archer 0/28 | Ray 1/20"]);
});

describe.each([
  ["Animal War's turn", {}, 1],
  ["a line", line, null],
])("in %s", (_, turn, winner) => {
  const thorns = (hp) =>
    gameOf("Thorn vs Thorn", registryOf(`Thorn,1,${hp},"When hurt, deal 1 damage to the attacker."`, turn));

  test("a long chain that ends is played out", () => {
    expect(thorns(300).run()).toMatchObject({ winner, turns: 1 });
  });

  test("a chain past the limit is called too long, and blamed on its cards", () => {
    const { message } = refusal(() => thorns(5000).run());
    expect(message).toMatch(/^Thorn.onHurt .* too long.*Thorn.onHurt → Thorn.onHurt/);
    expect(message).not.toContain("turns rule");
  });
});

test("a wide chain is blamed on its cards too", () => {
  const registry = registryOf('Thorn,1,900000,"When hurt, deal 1 damage to all enemies, up to 900 times."');
  const wide = registry.patch({ Thorn: { traits: { Ability: { times: 900000 } } } });
  expect(refusal(() => gameOf("Thorn Thorn vs Thorn Thorn", wide).run()).message).toMatch(/^Thorn.onHurt .* too long/);
});

test.each([
  ["aura", "Stump 0/5 | Yak 1/20"],
  ["neighbours", "Pup 1/5, Cub 4/9 | Tremor 2/28"],
  ["stun", "Archer 0/28 | Ray 1/17"],
])("a battle that rules version 3 saved with its %s loads whole, and goes on by today's", (name, next) => {
  const saved = JSON.parse(fixture(`game-rules-v3-${name}.json`));
  const loaded = Game.fromJSON(saved, registryOf());
  expect(loaded.snapshot()).toEqual(saved.board);
  const copies = [loaded.fork(), Game.fromJSON(JSON.parse(JSON.stringify(loaded)), registryOf()), loaded];
  expect(copies.flatMap((game) => boards(game, 1))).toEqual([next, next, next]);
});

test("a save opens after an edit to a card that it never meets, but not to one that it may summon", () => {
  const rows = 'Gambler,1,3,"On death, 10% of the time, summon Cub in its place."';
  const game = gameOf("Gambler Den vs Yak", registryOf(rows));
  game.playTurn();
  const load = (name) => Game.fromJSON(game.toJSON(), registryOf(rows).patch({ [name]: { maxHp: 2 } }));
  expect(load("Ray").snapshot()).toEqual(game.snapshot());
  for (const name of ["Pup", "Cub"]) expect(refusal(() => load(name)).message).toContain(`Its game had ${name}`);
});

test("a check names each sentence that never fired", () => {
  function* turns(battle) {
    for (; ; yield)
      battle.step(() => battle.clash(...battle.teams.map((team) => team.at(0)))).forEach((due) => battle.step(due.run));
  }
  const cards = fromSheet(
    'Name,Damage,HP,Ability\nRay,1,3,"Each turn, stun everyone. When hurt, give itself +1 damage."',
  );
  const { warnings } = checkPlugin([cards, { name: "rules", rules: { teamSize: 1, turns } }], { battles: 4 });
  expect(warnings).toMatchObject([
    { kind: "never-fired", subject: "Ray", message: expect.stringMatching(/^"Each turn, stun everyone."/) },
  ]);
});

test("a line-up turns the numbers of a card's own ability", () => {
  expect(parseTeam("Archer+Ability:damage=4", registryOf())).toEqual([
    { animal: "Archer", traits: { Ability: { damage: 4 } } },
  ]);
});

test("a number without a range asks for one", () => {
  const registry = registryOf().use({
    name: "thrash",
    traits: [defineTrait({ name: "Thrash", defaults: { rage: 5 } })],
  });
  expect(refusal(() => parseTeam("Yak+Thrash:25", registry)).message).toContain("Add ranges: { rage: { min, max } }");
});

test.each([
  [Animal, { species: { name: "Gnu", maxHp: 1, damage: 1 } }, "species = { id: 60"],
  [Player, { kind: { name: "Page" } }, "kind = { id: 60"],
])("an ID beside the class's record is refused (%#)", (Base, record, advice) => {
  const Class = Object.assign(class extends Base {}, record, { id: 60 });
  expect(refusal(() => new Registry().register(Class)).message).toContain(advice);
});

test.each([
  ["2 Chicks", 1, "1 Chick"],
  ["1 Chick", 3, "3 Chicks"],
  ["2 Walrus", 1, "1 Walrus"],
  ["1 Walrus", 2, "2 Walrus"],
])("a patch of the count in 'summon %s' to %i keeps the name in step", (before, count, after) => {
  const sheet = (what) =>
    `Name;Damage;HP;Ability\nChick;1;1;\nWalrus;1;1;\nHen;1;1;On death, summon ${what} at the back`;
  expect(patchSheet(sheet(before), { Hen: { traits: { Ability: { count } } } }).text).toBe(sheet(after));
});
