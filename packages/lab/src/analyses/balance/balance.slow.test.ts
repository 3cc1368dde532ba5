import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { expect, test } from "vitest";
import balanced from "../../../../../bench/rosters/balanced-base.ts";
import { Lab } from "../../index.ts";

const stock = (...plugins) => new Lab(new Registry().use(animals, ...plugins));

test("one planted number is mended by changing little else, and solve then gives the same", async () => {
  const lab = stock(balanced, { name: "planted", patch: { Cat: { maxHp: 90 } } });
  const { met, changes, size, patch, before, after, solveBattles } = await lab.balance({
    battles: 12e6,
    minPick: 0.05,
  });
  const cat = changes
    .filter(({ animal }) => animal === "Cat")
    .reduce((sum, { from, to }) => sum + Math.abs(Math.log(to / from)), 0);
  expect([before.picks[0].name, met]).toEqual(["Cat", true]);
  expect(size).toBeLessThanOrEqual(Math.log(90 / 29));
  expect(cat / size).toBeGreaterThan(0.7);
  expect(await new Lab(lab.registry.clone().patch(patch)).solve({ battles: solveBattles })).toEqual(after);
});
