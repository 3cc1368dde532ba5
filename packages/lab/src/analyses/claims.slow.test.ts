import { Animal, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { base } from "../../../../test/battle.ts";
import { lucky, registry } from "../../../../test/dice-games.ts";
import { formatEstimate, formatShare, Lab } from "../index.ts";

const plain = (name, maxHp, damage) =>
  class extends Animal {
    static species = { name, maxHp, damage };
  };
const labOf = (animals, teamSize = 1) => new Lab(new Registry().use({ name: "game", animals, rules: { teamSize } }));
const [stock, dice] = [new Lab(base), new Lab(registry)];

test("only what is certain reads as 0% or 100%, and digits follow the interval", () => {
  expect([0, 0.0004, 0.5, 0.9996, 1].map((share) => formatShare(share))).toEqual([
    "0.0%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100.0%",
  ]);
  const text = (score, low, high) => Object.values(formatEstimate({ score, low, high }, "percent")).join(" ");
  expect(text(0.0003, 0.0001, 0.0005)).toBe("0.03% 0.01%–0.05%");
  expect(text(0.5, 0.4998, 0.5002)).toBe("50.00% 49.98%–50.02%");
  expect(text(0, 0, 0.009)).toBe("<0.9% 0.0%–0.9%");
  expect(text(1, 0.991, 1)).toBe(">99.1% 99.1%–100.0%");
  expect(text(1, 1, 1)).toBe("100.0% 100.0%–100.0%");
});

test.each([4000, 30])("odds of %i to 1 are within the precision on both sides", async (luck) => {
  const { first, second } = await labOf([lucky("Sure", luck), lucky("Slim", 1)]).odds(["Sure"], ["Slim"]);
  for (const { probability, low, high } of [first, second])
    expect(Math.max(probability - low, high - probability)).toBeLessThanOrEqual(0.01);
});

test("equal teams share a rank, with dice or without", async () => {
  const ranks = ({ standings }) => standings.map(({ rank }) => rank);
  const [dogs, dragons] = [Array(5).fill("Dog"), Array(5).fill("Dragon")];
  expect(ranks(await stock.tournament({ a: dogs, b: dragons, c: dragons }))).toEqual([1, 1, 3]);
  expect(ranks(await dice.tournament({ a: ["Ace"], b: ["Jinx"], c: ["Deuce"] }))).toEqual([1, 1, 3]);
});

test("a census with dice is refused, and points to rate", async () => {
  await expect(dice.census()).rejects.toThrow(/rolls dice. Use rate/);
  await expect(dice.censusShard(1, 2)).rejects.toThrow(/rolls dice. Use rate/);
});

test("a scan of too many teams with dice is refused, and does not become a search", async () => {
  class Gambler extends Animal {
    attackDamage() {
      return 1 + this.random.int(2);
    }
  }
  const gamblers = [..."ABCDEFGHI"].map(
    (name) =>
      class extends Gambler {
        static species = { name, maxHp: 1, damage: 1 };
      },
  );
  await expect(labOf(gamblers, 4).solve({ method: "scan" })).rejects.toThrow("at most 4,096 teams, not 6,561");
});

describe("a rating", () => {
  test("whose samples all score alike has an interval with a width", async () => {
    const [{ score, low, high }] = (await labOf([plain("Twin", 1, 1)]).rate([], { precision: 0.05 })).animals;
    expect(score).toBe(0.5);
    for (const margin of [score - low, high - score]) expect(margin).toSatisfy((each) => each > 0.01 && each <= 0.05);
  });

  test("to a rough precision is a quick look, and says so", async () => {
    const [rough, finer] = [await stock.rate([], { precision: 0.1 }), await stock.rate([], { precision: 0.05 })];
    expect(rough.battles).toBeLessThan(finer.battles / 2);
    for (const each of rough.animals) expect([each.rough, each.high - each.score <= 0.1]).toEqual([true, true]);
  });

  test("that is stopped after 50 battles for each animal has an answer for all", async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done >= base.animals.length * 50 && stop.abort();
    const { animals, stopped } = await stock.rate([], { signal: stop.signal, onProgress });
    expect([stopped, animals.filter(({ low, high }) => low < high).length]).toEqual([true, base.animals.length]);
  });
});

describe("a tuning", () => {
  const duel = labOf([plain("Imp", 10, 1), plain("Ogre", 10, 10)]);

  test("of a cost is refused in a game with no budget", () =>
    expect(stock.tune("Dog", { knobs: { cost: [1, 2, 3] } })).rejects.toThrow("This game has no budget"));

  test.each([
    [{ maxHp: [1, 200] }, "Use a finer step"],
    [{ maxHp: [1, 200], damage: [5, 6] }, "Use a finer step"],
    [{ maxHp: [100, 200] }, "Widen the ranges"],
  ])("over %j advises: %s", async (grid, advice) => {
    expect((await stock.tune("Dog", { ...grid, precision: 0.02 })).advice).toContain(advice);
  });

  test("does not ask for a step finer than 1", async () => {
    const { advice } = await duel.tune("Imp", { damage: [9, 10], target: 0.375, precision: 0.02 });
    expect(advice).toContain("a step of 1 jumps over");
  });

  test("whose settings all score the same says so, and changes nothing", async () => {
    const { advice, suggestion } = await duel.tune("Ogre", { maxHp: [9, 10], precision: 0.05 });
    expect([advice, suggestion.maxHp]).toEqual([expect.stringContaining("scored the same"), 10]);
  });
});
