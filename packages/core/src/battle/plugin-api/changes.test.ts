import { animals, Armored, Dog, Dragon, Hawk } from "@war/animals";
import { describe, expect, test } from "vitest";
import { after, base, beast, eventsOf, game, refusal } from "../../../../../test/battle.ts";
import { defineTrait, Game, readPatch, recordBattle, Registry, traitsOf } from "../../index.ts";

const optionsOf = (Class) => traitsOf(Class).map(({ trait, options }) => [trait.name, options]);
const summoner = (...args) =>
  class extends beast("Summoner") {
    attack() {
      this.allies.summon(...args);
    }
  };

describe("a slot's changes", () => {
  const knight = { animal: "Dog", maxHp: 40, hp: 12, damage: 9, traits: { Armored: { takes: 50 } } };

  test("belong to that one animal", () => {
    expect(after([knight, "Dog"], "Cat Cat", { turns: 2 })).toBe("9 24 | 16 20");
  });

  test("merge with a trait that it holds", () => {
    expect(after("Cat", [{ animal: "Hawk", traits: { vengeful: { damage: 4 } } }])).toBe("21 | 21");
  });

  test("are in the setup and the replay, and repeat", () => {
    const replay = recordBattle(game([knight], "Shark"));
    expect([replay.setup.teams[0][0], replay.species[0].maxHp]).toEqual([knight, 40]);
    expect(recordBattle(new Game({ registry: base, ...replay.setup }))).toEqual(replay);
  });

  test("leave it an animal of its species' class", () => {
    const animal = game([knight], "Cat").teams[0].at(0);
    expect([animal.constructor, animal instanceof Armored]).toEqual([Dog, true]);
  });

  test.each([
    [{ hp: 31 }, "hp must be a whole number from 1 to 30, but is 31."],
    [{ maxHp: 0 }, "maxHp must be a whole number, 1 or more, but is 0."],
    [{ maxhp: 9 }, 'It has an unknown key "maxhp". Did you mean "maxHp"?'],
    [{ traits: { Armoured: {} } }, 'Unknown trait "Armoured". Did you mean Armored?'],
  ])("%j are refused with the place", (changes, problem) => {
    expect(refusal(() => game("Dog", ["Cat", { animal: "Dog", ...changes }]))).toMatchObject({
      code: "invalid-lineup",
      message: `Team 2, position 1 (Dog): ${problem}`,
    });
  });
});

test("a summon can have other numbers and traits", () => {
  const battle = game([null, summoner(Dog, 0, { maxHp: 9, hp: 7, traits: { Armored: { takes: 0 } } })], "Cat");
  expect(eventsOf(battle, "summon", 2)).toMatchObject([{ hp: 7, species: { name: "Dog", maxHp: 9 } }]);
  expect(battle.teams[0].at(0).hp).toBe(7);
});

describe("a patch", () => {
  test("reaches line-ups by name and by class, and summons, but not other registries", () => {
    const registry = base.clone().patch({ dog: { maxHp: 7 } });
    expect(after(["Dog", Dog, summoner(Dog, 3)], "Post", { registry })).toBe("7 7 50 7 | 40");
    expect(after("Dog", "Post")).toBe("30 | 45");
  });

  test("adds to earlier ones, and the later wins", () => {
    const first = { Dragon: { maxHp: 14, damage: 1, traits: { Flying: { heal: 3 }, Vengeful: { damage: 2 } } } };
    const registry = new Registry().use(animals, { name: "first", patch: first });
    const { Class } = registry.patch({ 8: { damage: 2, traits: { Flying: { damage: 1 } } } }).animal("Dragon");
    expect([Class.species.maxHp, Class.species.damage, Class.prototype instanceof Dragon]).toEqual([14, 2, true]);
    expect(optionsOf(Class)).toMatchObject({ 0: ["Flying", { damage: 1, heal: 3 }], 4: ["Vengeful", { damage: 2 }] });
  });

  test("may name a trait that a plugin lists and no animal holds", () => {
    const Shy = defineTrait({ name: "Shy" });
    const registry = base.clone().use({ name: "shy", traits: [Shy], patch: { Cat: { traits: { Shy: {} } } } });
    expect(optionsOf(registry.animal("Cat").Class).at(-1)).toEqual(["Shy", {}]);
  });

  test("does not make registering the same class again a clash", () => {
    expect(
      base
        .clone()
        .patch({ Hawk: { maxHp: 3 } })
        .register(Hawk)
        .animal("Hawk").Class.species.maxHp,
    ).toBe(3);
  });

  test.each([
    [{ Dargon: {} }, 'The patch: Unknown animal "Dargon". Did you mean Dragon?'],
    [{ Hawk: { hp: 3 } }, 'The patch of Hawk: It has an unknown key "hp".'],
    [{ Hawk: { cost: 1.5 } }, "The patch of Hawk: cost must be a whole number"],
    [{ Hawk: 3 }, "The patch of Hawk: Changes must be an object"],
    [{ Hawk: { traits: { Flyin: {} } } }, 'The patch of Hawk: Unknown trait "Flyin". Did you mean Flying?'],
    [{ Hawk: { traits: { Flying: { damge: 1 } } } }, 'Flying has an unknown key "damge". Did you mean "damage"?'],
    [{ Hawk: { traits: { Armored: { takes: 101 } } } }, "from 0 to 100, but is 101"],
    [{ Cat: { traits: { Armored: {} } } }, `Armored's option "takes" must be`],
  ])("%j is refused, and leaves the registry as it was", (patch, message) => {
    const registry = base.clone();
    expect(refusal(() => registry.patch({ Dog: { maxHp: 1 }, ...patch })).message).toContain(message);
    expect(registry.animals).toEqual(base.animals);
  });
});

test("a patch file needs only its animals", () => {
  expect(readPatch({ animals: { Dog: { damage: 1 } } })).toEqual({ Dog: { damage: 1 } });
  expect(refusal(() => readPatch({ Dog: { damage: 1 } })).message).toContain('needs "animals"');
  expect(refusal(() => readPatch({ format: "war-patch", version: 3, animals: {} })).code).toBe("unsupported-version");
});
