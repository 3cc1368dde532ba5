import { animals } from "@war/animals";
import { Animal, Registry } from "@war/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Lab } from "./index.ts";
import { Job } from "./job.ts";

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
  const measure = vi.spyOn(Job.prototype, "secondsPerBattle").mockResolvedValue(seconds);
  onTestFinished(() => measure.mockRestore());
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
    ["tune", (options) => lab.tune("Dog", { ...options, hp: [20, 30] })],
    ["a tournament", (options) => lab.tournament(Array(20).fill([0, 0, 0, 0, 0]), options)],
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

  test("of a check counts what its solver has left", async () => {
    const ask = (onProgress) => dicey.balance({ check: true, maxTeam: 1, battles: 10_000, onProgress });
    expect(await shareAtFirst(3000, ask)).toBeLessThan(0.5);
  });
});

test("a search of slow battles starts with a round that fits its seconds", async () => {
  pace(1);
  expect((await dicey.solve({ seconds: 1000, maxRounds: 1 })).battles).toBeLessThan(1000);
});

test("a search that has no time left to test its strategy keeps its last round's figures", async () => {
  const { exploitability, low, high } = await dicey.solve({ seconds: 1e-9 });
  expect([exploitability, low, high].filter(Number.isFinite)).toHaveLength(3);
});

test("a check that is stopped says so", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done > 4000 && stop.abort();
  const options = { check: true, maxTeam: 1, battles: 10_000, signal: stop.signal, onProgress };
  expect(await dicey.balance(options)).toMatchObject({ stopped: true });
});
