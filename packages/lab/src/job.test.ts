import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Lab } from "./index.ts";
import { Job } from "./job.ts";

const lab = new Lab(new Registry().use(animals));
const ban = ["Hawk", "Bat", "Turtle", "Shark", "ArmyAnt", "ArmyAntQueen", "Dragon"];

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

  test.each([-1, NaN])("of %o is refused", async (maxHours) => {
    await expect(counter(maxHours)).rejects.toThrow("maxHours must be");
  });
});
