import { animals, Armored, Dog, harass } from "@war/animals";
import { Animal, Registry, Status } from "@war/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import Porcupine from "../../../docs/examples/porcupine.ts";
import { beast, refusal } from "../../../test/battle.ts";
import { Lab, mergeCensus } from "./index.ts";

const labWith = (...classes) => new Lab(new Registry().use(animals, { name: "test", animals: classes }));
const only = (...ids) => ({ ban: [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((id) => !ids.includes(id)) });
const yak = (Base) =>
  class extends Base {
    static species = { name: "Yak", maxHp: 25, damage: 4 };
  };
const armored = () => Animal.with(Armored({ takes: 60 }));

function change(object, key, value) {
  const before = object[key];
  object[key] = value;
  onTestFinished(() => void (object[key] = before));
}

describe("both engines give one answer", () => {
  async function slowPathOf(lab) {
    const ask = (engine) => lab.counter(["Yak", "Yak", "Dragon", "Dog", "Hawk"], { ...only(0, 2), engine });
    const [auto, classes] = [await ask("auto"), await ask("classes")];
    expect({ ...auto, slowPath: [] }).toEqual({ ...classes, slowPath: [] });
    return auto.slowPath.map(({ name, reason }) => `${name}: ${reason}`).join("\n");
  }

  test.each([
    ["adds a method", (Layer) => (Layer.prototype.attackDamage = () => 20), "attackDamage of its trait Armored"],
    ["replaces a method", (Layer) => (Layer.prototype.defend = () => {}), "defend of its trait Armored"],
    ["deletes a method", (Layer) => delete Layer.prototype.defend, "defend of its trait Armored"],
    ["swaps a prototype", (Layer) => Object.setPrototypeOf(Layer.prototype, Dog.prototype), "chain of prototypes"],
  ])("when a plugin %s in a stock trait's layer", async (_, patch, reason) => {
    const Layer = armored();
    patch(Layer);
    expect(await slowPathOf(labWith(yak(Layer)))).toContain(reason);
  });

  test.each([
    ["needs", 1],
    ["act", (bird) => bird.heal(5)],
  ])("when a stock move's %s is changed", async (key, value) => {
    change(harass, key, value);
    expect(await slowPathOf(labWith(yak(Animal)))).toContain("harass: it is not a stock move");
  });

  test("when a method of Animal is changed", async () => {
    change(Animal.prototype, "defend", () => {});
    expect(await slowPathOf(labWith(yak(armored())))).toContain("a method of the engine was changed");
  });

  test("when a species is changed after registering", async () => {
    const Yak = yak(Animal);
    const lab = labWith(Yak);
    Object.assign(Yak.species, { maxHp: 90, maxPerTeam: 1 });
    expect(await slowPathOf(lab)).toBe("");
  });

  test("when only the spot check can see the difference", async () => {
    const Yak = yak(Animal);
    Yak.prototype.attackDamage = () => 20;
    const lab = labWith(Yak);
    // The engine has already taken note of the method.
    delete Yak.prototype.attackDamage;
    expect(await slowPathOf(lab)).toContain("disagreed on a trial battle");
  });

  test("on the kernel, whatever words a description holds", async () => {
    class Yak extends armored() {
      static species = { name: "Yak", maxHp: 25, damage: 4, description: "A constructor (of dams), #one of a kind" };
    }
    expect(await slowPathOf(labWith(Yak))).toBe("");
  });
});

describe("an answer is exact only if its battles repeat", () => {
  const { random } = Math;
  const striker = (attackDamage) => {
    const Yak = yak(Animal);
    Yak.prototype.attackDamage = attackDamage;
    return Yak;
  };
  let blows = 0;

  test.each([
    ["a Math.random of its own", () => Math.floor(random() * 12)],
    ["the date", () => new Date().getFullYear() % 7],
    ["state that outlives a battle", () => blows++ % 11],
  ])("an animal that uses %s is named, and no other", async (_, attackDamage) => {
    const lab = labWith(Porcupine, striker(attackDamage));
    const options = only();
    const answers = [
      await lab.counter(["Yak", "Porcupine", 0, 0, 0], options),
      await lab.solve({ ...options, maxRounds: 2, skill: 0.1 }),
    ];
    for (const answer of answers) expect(answer).toMatchObject({ exact: false, unrepeatable: ["Yak"] });
    await expect(lab.census(options)).rejects.toThrow("battles with Yak do not repeat");
  });

  test("an animal that changes in the course of a job is named", async () => {
    const damage = vi.fn(() => 3);
    const onProgress = () => damage.mockReturnValue(9);
    const answer = await labWith(striker(damage)).counter([0, 0, 0, 0, 0], { ...only(), onProgress });
    expect(answer).toMatchObject({ exact: false, unrepeatable: ["Yak"] });
  });

  test("an animal with code that repeats is exact", async () => {
    expect((await labWith(Porcupine).census(only(0))).exact).toBe(true);
  });
});

describe("shards", () => {
  const poisoner = (bite) => {
    class Venom extends Status {
      tick() {
        this.bearer.takeDamage(bite);
      }
    }
    return class extends beast("Yak", 25, 4) {
      strike(target, damage) {
        super.strike(target, damage);
        target.addStatus(new Venom({ turns: 2 }));
      }
    };
  };
  const shard = (part, bite, engine = "auto") => labWith(poisoner(bite)).censusShard(part, 2, { ...only(0), engine });

  test("merge only if their animals play alike, whatever the source says", async () => {
    const first = await shard(1, 1);
    expect(mergeCensus([first, await shard(2, 1, "classes")]).exact).toBe(true);
    const edited = await shard(2, 2);
    expect(refusal(() => mergeCensus([first, edited])).message).toContain("play otherwise");
  });

  test("are damaged if a number is moved or the checksum is dropped, but not if their keys are sorted", async () => {
    const whole = await labWith().censusShard(1, 1, only(0, 1));
    const { firstWins, secondWins, points } = whole;
    for (const altered of [
      { firstWins: firstWins - 5, secondWins: secondWins + 5 },
      { points: points.toReversed() },
      { checksum: undefined },
      { version: 1, unbeaten: [] },
    ])
      expect(refusal(() => mergeCensus([{ ...whole, ...altered }])).message).toContain("is damaged");
    expect(mergeCensus([Object.fromEntries(Object.entries(whole).sort())])).toEqual(mergeCensus([whole]));
  });
});

test("tune gives the new numbers to summoned animals too", async () => {
  const slime = (maxHp, damage) =>
    class Slime extends Animal {
      static species = { name: "Slime", maxHp, damage };
      onAllyDeath(ally) {
        if (!(ally instanceof Slime)) this.allies.summon(Slime, ally.position);
      }
    };
  const precision = 0.05;
  const { grid } = await labWith(slime(40, 8)).tune("Slime", { maxHp: [10], damage: [2], precision });
  expect(grid[0].score).toBe((await labWith(slime(10, 2)).rate(["Slime"], { precision })).animals[0].score);
});

test("a misspelt option is refused with the one that was meant", async () => {
  const lab = labWith();
  await expect(lab.counter([0, 0, 0, 0, 0], { bans: [1] })).rejects.toThrow('Did you mean "ban"?');
  await expect(lab.tune(0, { maxHP: [1] })).rejects.toThrow('Did you mean "maxHp"?');
  await expect(lab.solve({ maxRound: 1 })).rejects.toThrow('Did you mean "maxRounds"?');
  expect(refusal(() => mergeCensus([], { label: [] })).message).toContain('Did you mean "labels"?');
});
