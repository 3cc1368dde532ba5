import { Game, line, Registry } from "@war/core";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { board } from "../../../test/line.ts";
import { fromSheet } from "./index.ts";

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
