import { expect, test } from "vitest";
import { gameOf } from "../../../../../test/shop.ts";
import { goal } from "../check/goal.ts";
import { Balancer } from "./balancer.ts";
import { knobsOf } from "./settings.ts";

const registry = gameOf("Asp;;;5;10\nBee;;;5;10");
const { knobs, start } = knobsOf(registry, {});
/** No step is forecast to do anything. */
const forecaster = {
  margin: 0.4,
  battles: 0,
  forecast: async ({ patches }) => patches.slice(1).map(() => []),
};

function readingOf(lead) {
  const gain = (card, value) => goal("gain", value, { low: value, high: value }, { min: -1, max: 1 }, card);
  return { setting: start, forecaster, goals: [gain("Asp", lead), gain("Bee", -lead)] };
}

test("a card that a round threw across its goal takes a smaller step the next time", async () => {
  // Each point of HP is forecast to be worth 0.5.
  const forecast = async ({ card, patches }, gauges) => {
    const [now, ...others] = patches.map((patch) => (patch[card]?.maxHp ?? 10) / 2);
    return others.map((worth) => gauges.map(({ owner }) => (owner === card ? worth - now : 0)));
  };
  const hp = knobsOf(registry, { knobs: ["Asp.maxHp"] });
  const hpAfter = async (leads) => {
    const readings = leads.map((lead) => ({
      ...readingOf(lead),
      setting: hp.start,
      forecaster: { ...forecaster, forecast },
    }));
    const balancer = new Balancer({ registry }, hp.knobs, readings[0], () => Infinity);
    for (const reading of readings) await balancer.round(reading);
    return balancer.setting[0];
  };
  expect([await hpAfter([0, 2.4]), await hpAfter([-2.4, 2.4])]).toEqual([5, 7]);
});

test.each([
  ["is given up if no step moves it", [5], ["Asp"]],
  ["is not given up once a reading has found it within its goal", [0, 5], []],
])("a card that is too strong %s", async (_, leads, unmendable) => {
  const readings = leads.map(readingOf);
  const balancer = new Balancer({ registry }, knobs, readings[0], () => Infinity);
  for (const reading of readings) await balancer.round(reading);
  expect([...balancer.unmendable]).toEqual(unmendable);
});
