import { tavern } from "@war/abilities";
import { Cards } from "@war/core/light";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../test/battle.ts";
import { gameOf, gameWith, scene } from "../../../../test/shop.ts";
import { League, Run } from "../index.ts";

const ROWS = `Ant;;1;2;3;;;;;After a kill, give itself +1/2 HP for good.
Bee;;1;1;2;;;;Undying;When an ally is summoned, give a random ally +1 damage for good.
Cow;;2;3;4;;1;;;When sold, give Bubble to a random ally.
Elk;;2;2;4;;;;;At the start, give Honey to a random ally for good.
Honey;Item;1;;;;;;;On death, summon Ant in its place.
Cider;Item;2;;;;;;;When bought, give itself +3 HP for one battle.`;
const registry = gameOf(ROWS, { rounds: 4, levels: [2, 4] });
const light = (game) => new Cards(game, () => false);

test.each([
  ["a line", registry],
  ["the tavern", gameOf(ROWS, { rounds: 4 }, { rules: tavern })],
])("in %s, a league plays and learns the same on both boards", (_, game) => {
  const practise = (cards, seed = 1) => {
    const league = new League({ registry: game, seed, cards });
    return [league.practise(10), league.lessons, league.play().toJSON()];
  };
  const onClasses = practise(undefined);
  expect(practise(light(game))).toEqual(onClasses);
  expect(practise(light(game), 2)).not.toEqual(onClasses);
});

test("two versions of a game get the same runs and lots, though their runs end in other rounds", () => {
  const practise = (patch) => {
    const [game, seeds] = [gameOf(ROWS, { rounds: 4, lives: 1 }).patch(patch), []];
    const league = new League({ registry: game, cards: light(game) });
    const { lots, battles } = league.practise(30, [], (run) => seeds.push(run.toJSON().seed));
    return { battles, luck: [seeds, lots.filter(({ tier }) => tier === 1).map(({ runs }) => runs)] };
  };
  const [one, other] = [practise({}), practise({ Bee: { damage: 9, maxHp: 9 } })];
  expect(other.battles).not.toBe(one.battles);
  expect(other.luck).toEqual(one.luck);
});

test("every round has a rival from the start, however few the lives", () => {
  const league = new League({ registry: gameOf(ROWS, { rounds: 9, lives: 1 }) });
  expect(league.rival(9)).toHaveLength(5);
});

test("lessons go through JSON to another league, whose bot then moves alike", () => {
  const league = new League({ registry, cards: light(registry) });
  league.practise(20);
  const pupil = new League({ registry, seed: 9, lessons: JSON.parse(JSON.stringify(league.lessons)) });
  const run = new Run({ registry });
  while (!run.isOver) {
    const move = league.bot(run);
    expect(pupil.bot(run)).toEqual(move);
    if (move) run.play(move);
    else run.fight(league.rival(run.round));
  }
  expect(league.bot(run)).toBeUndefined();
});

describe("our bot", () => {
  const game = gameWith([], { rounds: 2, roll: 2 });
  const { bot } = new League({ registry: game });
  const FULL = "Cow, Cow, Ant, Cow, Cow";

  test.each([
    ["buys the best numbers", "| Bee, Cow, Ant", 10, { type: "buy", offer: 1, position: 0 }],
    ["buys only what it can pay for", "| Bee, Cow, Ant", 3, { type: "buy", offer: 2, position: 0 }],
    ["fills its team before it merges", "Ant | Ant", 10, { type: "buy", offer: 0, position: 1 }],
    [
      "merges once it is full",
      "Cow 9/9, X 9/9, Ant 9/9, Y 9/9, Bee 9/9 | Ant",
      3,
      { type: "merge", offer: 0, position: 2 },
    ],
    ["sells its worst for a better one", "Cow 9/9, X 9/9, Bee, Y 9/9, Elk 9/9 | Ant", 3, { type: "sell", position: 2 }],
    ["keeps to Max per team", "Elk*6 | Elk", 3, undefined],
    ["merges none at the top level", "Bee*6, X 9/9, Bee, Y 9/9, Elk 9/9 | Ant", 3, { type: "sell", position: 0 }],
    ["rolls when nothing is good enough", "Cow*6, Cow*6, Cow*6, Cow*6, Cow*6 | Bee", 10, { type: "roll" }],
    ["does not roll away the price of a card", "Ant |", 3, undefined],
  ])("%s", (_, text, gold, move) => {
    expect(bot(scene(game, text, { gold }))).toEqual(move);
  });

  test("does not see the dice to come", () => {
    const moves = [1, 2, 3, 4, 5, 6].map((seed) => bot(scene(game, `${FULL} | Ant, X, Honey`, { seed })));
    expect(moves).toEqual(Array(6).fill(moves[0]));
  });

  test.each([
    ["rolls are free", { roll: 0 }, ROWS],
    ["everything is free", { roll: 0, price: 0, offers: 20, items: 20 }, ROWS],
    ["cards pay for themselves", {}, "Ant;;;2;3;;;;;When bought, gain 9 gold.\nBee;;;1;1;;;;;When sold, gain 9 gold."],
    ["the first rounds have no gold", { gold: [0, 0, 3] }, ROWS],
    ["each card is allowed once", { tiers: [1, 1] }, "Ant;;1;2;3;;1\nBee;;2;1;1;;1"],
    ["nothing merges", { levels: [] }, ROWS],
  ])("comes to an end where %s", (_, shop, rows) => {
    const other = gameOf(rows, { rounds: 3, ...shop });
    const league = new League({ registry: other, cards: light(other) });
    league.practise(3);
    expect(league.lessons.weights.flat().every(Number.isFinite)).toBe(true);
    expect(league.play()).toMatchObject({ round: 3, isOver: true });
  });
});

describe("a trial", () => {
  const practise = (runs, focus) => new League({ registry, cards: light(registry) }).practise(runs, focus);

  test("draws one lot for each tier, among its animals and all the items that are open", () => {
    const { lots } = practise(10);
    const ofTier = (wanted) => lots.filter(({ tier }) => tier === wanted);
    expect([1, 2].map((tier) => ofTier(tier).map(({ name }) => name))).toEqual([
      ["Ant", "Bee", "Honey"],
      ["Cow", "Elk", "Honey", "Cider"],
    ]);
    for (const tier of [1, 2]) expect(ofTier(tier).reduce((sum, { runs }) => sum + runs, 0)).toBe(10);
  });

  test("draws a card in focus about half of the time", () => {
    expect(Math.abs(practise(120, ["Cow"]).lots.find(({ name }) => name === "Cow").runs - 60)).toBeLessThan(18);
  });

  test("counts only the wins that follow the lot", () => {
    const game = gameOf("Ant;;1;0;1\nBee;;2;0;1", { rounds: 5, tiers: [1, 4], levels: [] });
    // Every battle is a draw.
    expect(new League({ registry: game, cards: light(game) }).practise(10).lots).toEqual([
      { name: "Ant", tier: 1, runs: 10, wins: 25 },
      { name: "Bee", tier: 2, runs: 10, wins: 10 },
    ]);
  });

  test("leaves the card that was forced free to merge, as any other", () => {
    const game = gameOf("Ant;;;2;3", { rounds: 1 }, { rules: { teamSize: 1 } });
    const runs = [];
    new League({ registry: game }).practise(1, [], (run) => runs.push(run));
    expect(runs[0].team).toMatchObject([{ copies: 3, level: 2 }]);
  });
});

test.each([
  ["no registry", () => new League({}), "needs a registry"],
  [
    "another game's lessons",
    () => new League({ registry, lessons: new League({ registry: gameWith() }).lessons }),
    "other cards or rounds",
  ],
  ["lessons that are none", () => new League({ registry, lessons: {} }), "other cards or rounds"],
  [
    "another game's run",
    () => new League({ registry }).play(new Run({ registry: gameWith() })),
    "other cards or rounds",
  ],
  ["a round that there is not", () => new League({ registry }).rival(5), "no round 5"],
  ["a number of runs that is none", () => new League({ registry }).practise(), "whole number"],
])("a league refuses %s", (_, task, message) => {
  expect(refusal(task)).toMatchObject({ code: "invalid-argument", message: expect.stringContaining(message) });
});
