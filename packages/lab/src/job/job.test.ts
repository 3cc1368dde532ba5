import { animals } from "@war/animals";
import { Animal, Registry } from "@war/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Lab } from "../index.ts";
import { runners } from "../api/start.ts";
import { paceTask } from "./pace.ts";
import { localRunner } from "./runner.ts";

const lab = new Lab(new Registry().use(animals));
const ban = ["Hawk", "Bat", "Turtle", "Shark", "ArmyAnt", "ArmyAntQueen", "Dragon"];

class Coin extends Animal {
  static species = { name: "Coin", maxHp: 1, damage: 0 };
  attack() {
    (this.random.chance(1, 2) ? this : this.enemies.at(0)).die();
  }
}
const dicey = new Lab(new Registry().use({ name: "coins", animals: [Coin], rules: { teamSize: 1 } }));

/** Sets the pace that jobs measure, so that no test depends on the speed of the machine. */
function pace(seconds) {
  const measure = vi.fn().mockResolvedValue(seconds);
  for (const each of [lab, dicey]) {
    const { run } = localRunner(each.registry);
    const paced = async () => ({
      output: { battles: 0, secondsPerBattle: await measure() },
      dice: { unrepeatable: [] },
    });
    runners.set(each, { threads: 1, run: (task, signal) => (task.perform === paceTask ? paced() : run(task, signal)) });
    onTestFinished(() => void runners.delete(each));
  }
  return measure;
}

describe("maxHours", () => {
  // Dogs and Cats make 32 teams, and each meets the opponent in both seats.
  const BATTLES = 64;
  const counter = (maxHours) => lab.counter(["Dog", "Dog", "Dog", "Dog", "Dog"], { ban, maxHours });

  test.each([
    [2, 2],
    [100, 100],
    [undefined, 12],
  ])("of %s allows a job of %i hours, and refuses a longer one", async (maxHours, hours) => {
    const usual = await counter(Infinity);
    const measure = pace((3600 * hours) / BATTLES);
    expect(await counter(maxHours)).toEqual(usual);
    measure.mockResolvedValue((3601 * hours) / BATTLES);
    await expect(counter(maxHours)).rejects.toMatchObject({ code: "too-large" });
  });

  test("does not refuse a job whose first battles alone are slow", async () => {
    pace(1).mockResolvedValueOnce(3600);
    expect(await counter(1)).toMatchObject({ exact: true });
  });

  test.each([
    ["rate", (options) => lab.rate(["Dog"], options)],
    ["tune", (options) => lab.tune("Dog", { ...options, maxHp: [20, 30] })],
    ["a tournament", ({ maxHours }) => lab.tournament(Array(20).fill([0, 0, 0, 0, 0]), { maxHours })],
    ["census", (options) => lab.census(options)],
    ["a scan", (options) => lab.solve({ ...options, method: "scan" })],
    ["a search", (options) => lab.solve({ ...options, battles: 5000 })],
    ["balance", (options) => lab.balance({ ...options, battles: 500_000 })],
  ])("holds for %s", async (_, ask) => {
    // At this pace each of them takes well under the usual 12 hours.
    pace(0.001);
    await expect(ask({ ban, maxHours: 0.0001 })).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringContaining("allow it with maxHours"),
    });
  });

  test("holds for the battles that dice add to a tournament", async () => {
    pace(1);
    await expect(dicey.tournament([["Coin"], ["Coin"]], { maxHours: 0.01 })).rejects.toThrow("among 2 teams");
  });

  test.each([-1, NaN])("of %o is refused", async (maxHours) => {
    await expect(counter(maxHours)).rejects.toThrow("maxHours must be");
  });
});

describe("progress", () => {
  async function shareAtFirst(battles, ask) {
    const reports = [];
    await ask((progress) => reports.push(progress));
    const { done, total } = reports.find(({ done }) => done >= battles);
    return done / total;
  }

  test("of a tournament counts the rounds that are still to come", async () => {
    const ask = (onProgress) => dicey.tournament([["Coin"], ["Coin"]], { onProgress });
    expect(await shareAtFirst(2000, ask)).toBeLessThan(0.5);
  });

  test("of a check counts what its walks have left", async () => {
    const ask = (onProgress) => dicey.balance({ check: true, maxTeam: 1, skill: 1, battles: 20_000, onProgress });
    expect(await shareAtFirst(3000, ask)).toBeLessThan(0.5);
  });
});

test("a search of slow battles starts with a round that fits its seconds", async () => {
  pace(1);
  // The clock itself is not slowed, so the pick rates would take all those seconds.
  const stop = new AbortController();
  let searched = Infinity;
  const onProgress = ({ done, stage }) => (stage === "measuring pick rates" ? stop.abort() : (searched = done));
  await dicey.solve({ seconds: 1000, maxRounds: 1, signal: stop.signal, onProgress });
  expect(searched).toBeLessThan(1000);
});

test("a search that has no time left to test its strategy keeps its last round's figures", async () => {
  const { exploitability, low, high, rounds, strategy } = await dicey.solve({ seconds: 1e-9 });
  expect([rounds, strategy]).toEqual([1, [{ team: ["Coin"], probability: 1 }]]);
  // The only team scores a half against itself, so the truth is 0. One short round leaves that in doubt.
  expect(low).toBe(0);
  expect(high).toBeGreaterThan(exploitability);
  expect(high).toBeLessThanOrEqual(0.5);
});

describe("an allowance of battles", () => {
  const pool = { ban: ["ArmyAnt", "ArmyAntQueen", "Dragon"] };

  test.each([5000, 40_000])("of %i is mostly spent by a search with dice, and never passed", async (battles) => {
    const spent = (await dicey.solve({ battles })).battles / battles;
    expect(spent).toBeGreaterThan(0.7);
    expect(spent).toBeLessThanOrEqual(1);
  });

  test("is kept to by a balancing that misses its goals", async () => {
    const { met, battles } = await lab.balance({ ...pool, knobs: ["Dog.maxHp"], battles: 200_000 });
    expect(met).toBe(false);
    expect(battles).toBeLessThanOrEqual(200_000);
  });
});

describe.each([
  ["odds", 400, (options) => dicey.odds(["Coin"], ["Coin"], options)],
  ["tournament", 400, (options) => dicey.tournament([["Coin"], ["Coin"]], options)],
  ["counter", 400, (options) => lab.counter([8, 8, 8, 8, 8], options)],
  ["rate", 10_000, (options) => lab.rate(["Dog"], options)],
  ["tune", 10_000, (options) => lab.tune("Dog", { ...options, maxHp: [20, 30] })],
  ["a scan", 50_000, (options) => lab.solve({ ...options, maxCopies: 1 })],
  ["a search", 4000, (options) => dicey.solve({ ...options, battles: 20_000 })],
  ["balance", 4000, (options) => dicey.balance({ ...options, check: true, maxTeam: 1, skill: 1, battles: 20_000 })],
])("%s that is stopped", (_, battles, ask) => {
  test("gives its answer so far, and says so", async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done > battles && stop.abort();
    const answer = await ask({ signal: stop.signal, onProgress });
    expect(answer).toMatchObject({ stopped: true, exact: false });
    expect(answer.battles).toBeGreaterThan(battles);
  });

  test("before it has an answer rejects with the signal's reason", async () => {
    await expect(ask({ signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
  });
});

test("a rating that is stopped is near the whole one", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done > 10_000 && stop.abort();
  const { animals } = await lab.rate(["Dog"], { precision: 0.001, signal: stop.signal, onProgress });
  expect(animals[0].score).toBeCloseTo(0.447, 1);
});
