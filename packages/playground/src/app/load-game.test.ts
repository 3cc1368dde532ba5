import { Animal, Arena, writePatch } from "@war/core";
import { expect, test } from "vitest";
import Berserker from "../../../../docs/examples/berserker.ts";
import { openingFor } from "../arena/opening.ts";
import { addedFirst } from "./added.ts";
import { loadGame } from "./load-game.ts";
import { fieldable } from "./roster.ts";
import { startingTeams } from "./teams.ts";

const gameWith = (load) => loadGame(() => ({ plugins: [{ source: "own.ts", load }], patches: [] }));
const animal = (species) =>
  class extends Animal {
    static species = { ...species, maxHp: 9, damage: 1 };
  };

test("an animal that a plugin adds is in the first battle and first in the lists, unless it can only be summoned", () => {
  const { whole } = gameWith(() => [animal({ name: "Ram", summonOnly: true }), animal({ name: "Hedgehog" })]);
  expect(startingTeams(whole).flat().join(" ")).toBe("Hedgehog Hawk Bat Dog Shark Cat Turtle Shark Cat Hawk");
  expect(addedFirst(whole, fieldable(whole)).slice(0, 3)).toEqual(["Hedgehog", "Dog", "Cat"]);
});

test("a patch is refused without the one that it builds on", () => {
  const first = { source: "first.json", patch: { Hawk: { traits: { Armored: { takes: 10 } } } } };
  const given = ({ source, patch }, buildsOn) => ({ source, patch, file: JSON.parse(writePatch(patch, buildsOn)) });
  const second = given({ source: "second.json", patch: { Dog: { damage: 9 } } }, [first]);
  const problemWith = (...patches) => loadGame(() => ({ plugins: [], patches })).problem;
  expect(problemWith(second)).toMatch(/^second\.json: .*First apply first\.json/);
  expect(problemWith(given(first), second)).toBeUndefined();
});

test("a player type that a plugin adds is on the user's side in a new game", () => {
  const { plain } = gameWith(() => Berserker);
  const added = Arena.fromJSON(openingFor(plain), plain).players.filter((player) => player instanceof Berserker);
  expect(added.map(({ name, army }) => [name, army])).toEqual([["Lancelot", "Camelot"]]);
});

test.each([
  [() => JSON.parse("{"), /^own\.ts: .*JSON/],
  [() => ({}), /^own\.ts must have a plugin, a class or an array of them as its default export: /],
])("a plugin that fails to load is named (%#)", (load, message) => {
  expect(gameWith(load).problem).toMatch(message);
});
