import { animals, ArmyAntQueen, Dog, Dragon, Flying } from "@war/animals";
import { bonus } from "@war/bonus";
import { players } from "@war/players";
import { expect, test } from "vitest";
import { beast, game, refusal } from "../../../test/battle.ts";
import { Animal, Registry } from "./index.ts";

const fresh = () => new Registry().use(animals);

test("a registry holds nothing of a package that is only imported, or that another registry uses", () => {
  const held = (registry) =>
    ["animals", "players", "specialMoves", "traits", "plugins"].filter((list) => registry[list].length > 0);
  const earlier = new Registry();
  expect(held(new Registry().use(animals, bonus, players))).toHaveLength(5);
  for (const registry of [earlier, new Registry()]) {
    expect(held(registry)).toEqual([]);
    expect(refusal(() => game("Dog", "Dog", { registry })).code).toBe("unknown-animal");
  }
});

test.each([7, "7", "ArmyAntQueen", "army ant(queen)", " ARMY_ANT-QUEEN "])("%j finds the Queen", (reference) => {
  expect(fresh().animal(reference).Class).toBe(ArmyAntQueen);
});

test.each(["-1", "1.5", "", 99])("%j finds nothing", (reference) => {
  expect(fresh().findAnimal(reference)).toBeUndefined();
});

test("an unknown name gets the nearest as a suggestion", () => {
  expect(refusal(() => fresh().animal("Dgo"))).toMatchObject({
    code: "unknown-animal",
    message: 'Unknown animal "Dgo". Did you mean Dog?',
  });
});

test("a class with no ID gets the next free one from 100", () => {
  const registry = fresh().register(beast("Ox"), { id: 100 }).register(beast("Yak"));
  expect(registry.animal("yak").id).toBe(101);
});

test("using a plugin twice is harmless", () => {
  const registry = fresh().use(bonus, animals, bonus);
  expect([registry.animals.length, registry.specialMoves.length]).toEqual([11, 5]);
});

test("a clash names both owners and leaves the registry as it was", () => {
  const registry = fresh();
  const error = refusal(() => registry.use({ name: "kennel", animals: [beast("Pug"), beast("dog")] }));
  expect(error.code).toBe("clash");
  expect(error.message).toMatch(/from kennel.*from @war\/animals/);
  expect([registry.findAnimal("Pug"), registry.plugins]).toEqual([undefined, [animals]]);
});

test("register(Class, { id, name }) settles a clash, and battles use the new name", () => {
  class Pug extends Dog {}
  expect(refusal(() => fresh().register(Pug, { name: "Pug" })).message).toContain("ID 0");
  const registry = fresh().register(Pug, { id: 20, name: "Pug" });
  expect(
    game([20, Pug], "Dog", { registry })
      .teams[0].living()
      .map(({ name }) => name),
  ).toEqual(["Pug", "Pug"]);
});

test("a replacement takes over the name and the ID", () => {
  const Weak = beast("Dragon");
  const registry = fresh();
  expect(
    registry
      .clone()
      .use({ name: "nerf", replaces: [Weak] })
      .animal(8),
  ).toMatchObject({ Class: Weak, plugin: "nerf" });
  expect(registry.animal(8).Class).toBe(Dragon);
  expect(refusal(() => registry.use({ name: "nerf", replaces: [beast("Yak")] })).message).toContain(
    "nothing to replace",
  );
});

test("moves run by order, then by name", () => {
  const move = (name, order) => ({ name, order, family: Flying, needs: 1, act() {} });
  const registry = fresh().use({ name: "moves", specialMoves: [move("b"), move("a"), move("early", 15)] });
  expect(registry.specialMoves.map(({ name }) => name)).toEqual([
    "harass",
    "early",
    "summonTsunami",
    "marchAndConquer",
    "a",
    "b",
  ]);
  expect(refusal(() => registry.use({ name: "more", specialMoves: [move("a")] })).message).toContain("more and moves");
});

test.each([
  [{ maxHp: -1 }, "maxHp"],
  [{ maxHp: 0 }, "maxHp"],
  [{ damage: 1.5 }, "damage"],
  [{ damage: NaN }, "damage"],
  [{ maxPerTeam: 0 }, "maxPerTeam"],
  [{ name: "12" }, "name"],
  [{ name: "a\nb" }, "name"],
  [{ hp: 3 }, 'unknown key "hp"'],
])("a species with %j is refused, naming the class", (change, problem) => {
  class Broken extends Animal {
    static species = { name: "Broken", maxHp: 5, damage: 1, ...change };
  }
  const { code, message } = refusal(() => fresh().register(Broken));
  expect(code).toBe("invalid-species");
  expect(message).toMatch(new RegExp(`^Broken.*${problem}`));
});
