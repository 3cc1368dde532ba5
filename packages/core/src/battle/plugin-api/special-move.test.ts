import { animals, Flying, Legendary, Swimming } from "@war/animals";
import { Cerberus } from "@war/bonus";
import { expect, test } from "vitest";
import { after, beast } from "../../../../../test/battle.ts";
import { defineSpecialMove, Registry } from "../../index.ts";

const Eel = beast("Eel", 9, 0, Swimming({ damage: 5 }));
const roost = defineSpecialMove({ name: "roost", family: Flying, needs: 2, act() {} });

test.each([
  [
    "a held trait brings its move",
    { animals: [Eel, beast("Yeti", 9, 0, Legendary())] },
    "summonTsunami weatherTheStorm",
  ],
  ["a listed trait brings its move", { traits: [Flying] }, "harass"],
  ["a leader brings its family's move", { animals: [Cerberus], withoutMoves: [Legendary] }, "groupAttack"],
  ["another move of the family takes its place", { traits: [Flying], specialMoves: [roost] }, "roost"],
  ["a game may leave it out", { animals: [Eel], withoutMoves: [Swimming] }, ""],
  ["the storm stays out of the base game", animals, "harass summonTsunami marchAndConquer"],
])("%s", (_, plugin, moves) => {
  const { specialMoves } = new Registry().use({ name: "game", ...plugin });
  expect(specialMoves.map(({ name }) => name).join(" ")).toBe(moves);
});

test("an unregistered class brings its trait's move too", () => {
  expect(after([Eel, Eel, Eel], [beast("Ox")], { registry: new Registry() })).toBe("9 9 9 | 35");
});
