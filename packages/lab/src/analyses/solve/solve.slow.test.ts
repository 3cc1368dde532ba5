import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { Lab } from "../../index.ts";

const lab = new Lab(new Registry().use(animals));

describe("known answers for the base game", () => {
  test("one team cannot be beaten", async () => {
    // There are several such teams, so the one found is checked and not named.
    const { strategy, exploitability, unbeatable } = await lab.solve({ skill: 0.1 });
    expect([strategy.length, exploitability, unbeatable]).toEqual([1, 0, true]);
    expect((await lab.counter(strategy[0].team)).best[0].score).toBe(0.5);
  });

  test("with one copy of each there are 15,120 teams, and the equilibrium is mixed", async () => {
    expect(await lab.solve({ maxCopies: 1, skill: 0.1 })).toMatchObject({
      teams: 15_120,
      exploitability: 0,
      converged: true,
      unbeatable: false,
    });
  });
});
