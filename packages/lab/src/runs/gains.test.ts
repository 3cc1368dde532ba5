import { expect, test } from "vitest";
import { gainOf, readGains } from "./gains.ts";

/** Sixteen bots' gains. Each lot is a card, its tier, the tier that drew it, a bot's runs and their mean wins. */
function gains(lots, seasons = 1) {
  const cards = lots
    .filter(([, tier, drawnFor]) => tier === drawnFor)
    .map(([name, tier]) => ({ name, tier, isItem: name.startsWith("+"), offered: 8, bought: 2 }));
  const season = (bot) => ({
    cards,
    lots: lots.map(([name, , tier, runs, wins]) => ({ name, tier, runs, wins: runs * (wins[bot % 2] ?? wins) })),
  });
  const played = Array.from({ length: 16 }, (_, bot) => Array(seasons).fill(season(bot)));
  return Object.fromEntries(readGains(played, 10).map((reading) => [reading.name, gainOf(reading)]));
}

const margin = ({ gain, high }) => high - gain;

test("an animal is compared with its tier's animals, and an item with all the items that are open", () => {
  const read = gains([
    ["Ant", 1, 1, 900, 6],
    ["Bee", 1, 1, 100, 4],
    ["+Hat", 1, 1, 100, 1],
    ["Cow", 2, 2, 100, 3],
    ["+Hat", 1, 2, 100, 2],
    ["+Wig", 2, 2, 100, 5],
  ]);
  expect(Object.values(read).map(({ name, gain, bought }) => [name, gain, bought])).toEqual([
    ["Ant", 1, 0.25],
    ["Bee", -1, 0.25],
    ["+Hat", 0, 0.25],
    ["Cow", 0, 0.25],
    ["+Wig", 1.5, 0.25],
  ]);
});

test("bots that disagree widen an interval, however long they play, and bots that are only better do not", () => {
  const pair = (ant, bee) => [
    ["Ant", 1, 1, 1000, ant],
    ["Bee", 1, 1, 1000, bee],
  ];
  // Half of the bots find a gain of 1, and half of -1: a standard error of 1 / √15, and t is 2.13.
  expect(margin(gains(pair([6, 4], [4, 6]), 50).Ant)).toBeCloseTo(0.55, 2);
  expect(margin(gains(pair([6, 4], [6, 4])).Ant)).toBeLessThan(0.01);
});

test("a card that no run reached may have any gain, and leaves the others' alone", () => {
  const { Ant, Cow } = gains([
    ["Ant", 1, 1, 100, 6],
    ["Bee", 1, 1, 100, 4],
    ["Cow", 1, 1, 0, 0],
  ]);
  expect([Ant.gain, Cow.low, Cow.high]).toEqual([1, -10, 10]);
});
