import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { expect, test } from "vitest";
import { chance, covers, duellists, LUCK, registry, trueExploitability } from "../../../../test/dice-games.ts";
import { Lab } from "../index.ts";

const [stock, lab] = [new Lab(new Registry().use(animals)), new Lab(registry)];

test("rate's intervals cover the exact score about 95% of the time", async () => {
  const pool = { ban: [0, 2, 4, 6, 8] };
  const exact = (await stock.census(pool)).animals;
  let covered = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { animals: ratings } = await stock.rate([], { ...pool, seed, precision: 0.02 });
    covered += ratings.filter(({ low, high }, index) => low <= exact[index].score && exact[index].score <= high).length;
  }
  expect(Math.abs(covered / 600 - 0.95)).toBeLessThan(0.025);
});

test("odds cover the true chance about 95 times in 100", async () => {
  let covered = 0;
  for (let seed = 0; seed < 200; seed++)
    covered += covers((await lab.odds(["Ace"], ["Trey"], { seed, precision: 0.06 })).first, 0.7);
  expect(covered).toBeGreaterThanOrEqual(182);
  expect(covered).toBeLessThanOrEqual(198);
});

test("counter's best score is the expected one, and its interval covers it even when two teams tie", async () => {
  let covered = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { best, exact } = await lab.counter(["Trey"], { seed, top: 4 });
    expect([exact, best.map(({ team }) => LUCK[team[0]])]).toEqual([false, [7, 7, 3, 1]]);
    for (const each of best) covered += covers(each, chance(each.team[0], "Trey"));
    expect(best[0].high - best[0].low).toBeLessThan(0.03);
  }
  expect(covered).toBeGreaterThanOrEqual(45);
});

test("solve's interval covers the true exploitability about 95 times in 100", async () => {
  let covered = 0;
  for (let seed = 0; seed < 100; seed++) {
    const answer = await duellists.solve({ seed, battles: 4000 });
    const truth = trueExploitability(answer);
    if (answer.low <= truth && truth <= answer.high) covered++;
    expect(answer.battles).toBeLessThanOrEqual(4000);
    expect(answer.high - answer.low).toBeLessThan(0.2);
  }
  expect(covered).toBeGreaterThanOrEqual(90);
});
