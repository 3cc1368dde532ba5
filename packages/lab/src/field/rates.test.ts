import { Random } from "@war/core";
import { expect, test } from "vitest";
import { WALKS } from "./field.ts";
import { ratesOf } from "./rates.ts";

const [ANIMALS, LENGTH] = [60, 400];
/** Independent draws count for this many, since the later ones weigh more. */
const TEAMS = 0.75 * WALKS * LENGTH;

/** The rates of walks among teams of one, where `draw` is told how far along they are. */
function picksOf(seed, draw) {
  const random = new Random(seed);
  const histories = Array.from({ length: WALKS }, () =>
    Array.from({ length: LENGTH }, (_, round) => [draw(random, round / LENGTH)]),
  );
  const job = { scope: { names: Array.from({ length: ANIMALS }, String) }, space: { size: ANIMALS } };
  return ratesOf({ job, histories, rounds: LENGTH }).picks;
}

test.each([1, 2, 3, 4, 5])("luck alone gives none of sixty animals a far wider interval, on seed %i", (seed) => {
  const picks = picksOf(seed, (random) => random.int(ANIMALS));
  expect(Math.min(...picks.map(({ teams }) => teams))).toBeGreaterThan(TEAMS / 3);
});

test("a rate that still rises in every walk gets one", () => {
  const [rising] = picksOf(1, (random, time) => (time > 0.5 && random.chance(1, 20) ? 0 : random.int(ANIMALS)));
  expect(rising.teams).toBeLessThan(TEAMS / 10);
});
