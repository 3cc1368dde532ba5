import { expect, test } from "vitest";
import { gameOf } from "../../../../../test/shop.ts";
import { goal, verdictOn } from "../check/goal.ts";
import { gaugesOf } from "./gauges.ts";
import { mend } from "./mend.ts";
import { changesOf, knobsOf } from "./settings.ts";

const registry = gameOf("Asp;;;5;40\nBee;;;5;20\nCod;;;5;20");
const { knobs, start } = knobsOf(registry, { knobs: ["*.maxHp"] });
const job = {
  registry,
  progress: {},
  untilStopped: (work) => work().catch((error) => expect(error.name).toBe("AbortError")),
};

/** Mends a game whose truth is a formula: a card gains by its HP, and every patch has these `draws`, which no forecast shows. */
async function mended(draws, stopAt = Infinity) {
  const stop = new AbortController();
  const exact = (kind, value, band, card) => goal(kind, value, { low: value, high: value }, band, card);
  const goalsAt = (hps, share = 0.05) => {
    const gains = hps.map((hp) => hp / 5 - (hps[0] + hps[1] + hps[2]) / 15);
    return [
      ...knobs.map(({ animal }, at) => exact("gain", gains[at], { min: -1, max: 1 }, animal)),
      exact("draws", share, { min: 0, max: 0.1 }),
    ];
  };
  const levelsUnder = (patch) =>
    gaugesOf(goalsAt(knobs.map(({ animal, value }) => patch[animal]?.maxHp ?? value))).map(({ level }) => level);
  const forecast = async ({ patches }) => {
    stop.signal.throwIfAborted();
    const [now, ...others] = patches.map(levelsUnder);
    return others.map((levels) => levels.map((level, at) => level - now[at]));
  };
  let readings = 0;
  const read = async (setting) => {
    const goals = goalsAt(setting, setting === start ? 0.05 : draws);
    if (++readings === stopAt) stop.abort();
    const forecaster = { margin: 0.4, battles: 0, forecast };
    return { setting, goals, verdict: verdictOn(goals), isMeasured: true, forecaster };
  };
  const { best } = await mend({ ...job, signal: stop.signal }, knobs, await read(start), {
    attempt: read,
    check: read,
    left: () => 100 - readings,
  });
  const missed = best.goals.filter(({ met }) => !met).map(({ kind }) => kind);
  return { missed, changed: changesOf(knobs, best.setting).map(({ animal }) => animal), readings };
}

test("only the card that is wrong is changed", async () => {
  expect(await mended(0.05)).toMatchObject({ missed: [], changed: ["Asp"] });
});

test("where the draws cannot be kept, the cards are still mended, and the search ends early", async () => {
  const { missed, changed, readings } = await mended(0.2);
  expect([missed, changed]).toEqual([["draws"], ["Asp"]]);
  expect(readings).toBeLessThan(15);
});

test("a search that is stopped keeps the reading of its patch, and starts no other", async () => {
  // The draws are a little over their limit, so the second reading is the nearest but no pass.
  expect(await mended(0.101, 2)).toEqual({ missed: ["draws"], changed: ["Asp"], readings: 2 });
});
