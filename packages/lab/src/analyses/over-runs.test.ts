import { describe, expect, test } from "vitest";
import { gameOf } from "../../../../test/shop.ts";
import { Lab } from "../index.ts";

// The least that a question plays is 1,920 runs for each card, so these games are as small as can be.
const ROWS = "Ant;;;2;3;;;;;At the start, give itself +1 damage or +1 HP for good.\nBee;;;1;1";
const labOf = (rows = ROWS, shop = {}) =>
  new Lab(gameOf(rows, { rounds: 1, gold: 3, offers: 1, ...shop }, { rules: { teamSize: 2 } }));
const lab = labOf();
const ROUGH = { precision: 1 };

describe("rate", () => {
  test("gives the gains that can be worked out by hand", async () => {
    const answer = await lab.rate([], ROUGH);
    // A run can pay only for the card that it is made to buy. An Ant scores 3/4 against such teams, and a Bee 1/4.
    expect(answer.animals).toMatchObject([
      { name: "Ant", tier: 1, gain: expect.closeTo(0.25, 1), bought: 0, verdict: "overpowered" },
      { name: "Bee", tier: 1, gain: expect.closeTo(-0.25, 1), bought: 0 },
    ]);
    expect(answer).toMatchObject({ items: [], exact: false, runs: 3840, caveat: expect.stringContaining("bot") });
  });

  test("plays on until it is as precise as was asked", async () => {
    const [ant, ...others] = (await lab.rate(["ant"], { precision: 0.02 })).animals;
    expect([ant.name, others]).toEqual(["Ant", []]);
    expect(ant.high - ant.gain).toBeLessThanOrEqual(0.02);
  });

  test("that is stopped gives its answer so far, or the signal's reason if it has none", async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 1000 && stop.abort();
    const { stopped, animals, runs } = await lab.rate([], { precision: 0.001, signal: stop.signal, onProgress });
    expect([stopped, animals[0].gain, runs]).toEqual([true, expect.closeTo(0.25, 1), 640]);
    await expect(lab.rate([], { signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
  });
});

describe("a card with no peer", () => {
  const rows = `${ROWS}\nCow;;2;3;3\nImp;;2;1;1;;;yes\nFig;Item;1;;;;;;;When bought, gain 0 gold.\nNut;Item;2;;;;;;;When bought, gain 0 gold.`;
  const tiered = labOf(rows, { rounds: 2, tiers: [1, 2] });

  test("has no verdict, though a later item is compared with it", async () => {
    const { animals, items } = await tiered.rate([], { precision: 2 });
    const unjudged = [...animals, ...items].filter(({ verdict }) => verdict === null);
    expect(unjudged.map(({ name }) => name)).toEqual(["Cow", "Fig"]);
  });

  test("is not tuned", async () => {
    const stop = new AbortController();
    const tune = (name) =>
      tiered.tune(name, {
        knobs: { cost: [1] },
        signal: stop.signal,
        onProgress: () => stop.abort(new Error("begun")),
      });
    await expect(tune("Cow")).rejects.toThrow("Cow is the only animal of tier 2");
    await expect(tune("Fig")).rejects.toThrow("Fig is the only item on sale when tier 1 opens");
    await expect(tune("Nut")).rejects.toThrow("begun");
  });
});

test("diff tells an edit in gains, and a new card by its gain alone", async () => {
  const { animals } = await lab.diff(labOf(`${ROWS.replace("Bee;;;1;1", "Bee;;;9;9")}\nCow;;;0;1`), ROUGH);
  // Now a Bee scores 5/6, an Ant 1/2 and a Cow 1/6.
  expect(animals).toMatchObject([
    { name: "Bee", tier: 1, before: expect.closeTo(-0.25, 1), after: expect.closeTo(1 / 3, 1) },
    { name: "Ant", before: expect.closeTo(0.25, 1), after: expect.closeTo(0, 1) },
    { name: "Cow", before: null, after: expect.closeTo(-1 / 3, 1), change: null },
  ]);
  expect([animals[0].low > 0, animals[1].high < 0]).toEqual([true, true]);
});

test("tune finds the numbers whose gain is 0", async () => {
  const { grid, suggestion, target } = await labOf("Ant;;;2;2\nBee;;;2;1").tune("Bee", { ...ROUGH, maxHp: [2, 3] });
  expect(grid.map(({ score }) => score)).toEqual([0, expect.closeTo(0.25, 1)]);
  expect([target, suggestion.maxHp]).toEqual([0, 2]);
});

test("run gives each round's team as a question takes them, and the first run's events", async () => {
  const longer = labOf(ROWS, { rounds: 2 });
  const { played, events, runs } = await longer.run({ runs: 3 });
  expect(played.map(({ run, round, team }) => `${run}.${round} ${team.length}`).join()).toBe(
    "1.1 1,1.2 2,2.1 1,2.2 2,3.1 1,3.2 2",
  );
  expect([runs, events[0].type, events.at(-1).type]).toEqual([3, "round", "end"]);
  expect(events.flatMap(({ team }) => (team ? [team] : []))).toEqual([played[0].team, played[1].team]);
  expect(await longer.counter(["Bee"], { teams: played, round: 2, battles: 1000 })).toMatchObject({ listed: true });
});

test.each([
  ["counter", () => lab.counter(["Ant"]), "its players do not pick among all legal teams"],
  ["solve", () => lab.solve(), "its players do not pick among all legal teams"],
  ["a census", () => lab.census(), "a census of all legal teams would say nothing"],
  ["a shard", () => lab.censusShard(1, 2), "a census of all legal teams would say nothing"],
  ["a goal on pick rates", () => lab.balance({ minPick: 0.1 }), "minPick does nothing. Its goal is maxGain"],
  ["a greatest gain of 0", () => lab.balance({ maxGain: 0 }), "maxGain must be above 0"],
  ["a ban", () => lab.rate([], { ban: ["Bee"] }), "A shop sells by its own rules"],
  ["a summon", () => labOf(`${ROWS}\nImp;;;1;1;;;yes`).rate(["Imp"]), "The shop does not sell Imp"],
  ["a precision of 0", () => lab.rate([], { precision: 0 }), "precision"],
  ["no runs", () => lab.run({ runs: 0 }), "runs must be"],
  ["a price that no round can pay", () => labOf(ROWS, { price: 4 }).rate(), "Ant costs 4"],
  [
    "such a price in a grid",
    () => labOf("Ant;;;1;1;3").tune("Ant", { knobs: { cost: [3, 4] } }),
    "from 0 to 3, but is 4",
  ],
  [
    "a price in a grid that only earlier rounds could pay",
    () =>
      labOf("Ant;;;1;1\nBee;;2;1;1", { rounds: 2, tiers: [1, 2], gold: [4, 3] }).tune("Bee", { knobs: { cost: [4] } }),
    "Bee costs 4",
  ],
  ["a diff with no shop", () => lab.diff(gameOf(ROWS, {}, { rules: { shop: undefined } })), "Only one version"],
  ["a run with no shop", () => new Lab(gameOf(ROWS, {}, { rules: { shop: undefined } })).run(), "has no shop"],
])("%s is refused", async (_, ask, message) => {
  await expect(ask()).rejects.toThrow(message);
});
