import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { expect, test } from "vitest";
import balanced from "../../../../../bench/rosters/balanced-base.ts";
import { Lab } from "../../index.ts";

test("one planted number is mended by changing little else, and the patch passes on another seed", async () => {
  const lab = new Lab(new Registry().use(animals, balanced, { name: "planted", patch: { Cat: { maxHp: 90 } } }));
  const { met, changes, size, patch, before } = await lab.balance({ battles: 40e6 });
  expect([before.picks[0].name, met]).toEqual(["Cat", true]);
  expect(changes.map(({ animal }) => animal)).toContain("Cat");
  expect(size).toBeLessThanOrEqual(Math.log(90 / 27));
  expect((await new Lab(lab.registry.clone().patch(patch)).balance({ check: true, seed: 7 })).verdict).toBe("met");
});
