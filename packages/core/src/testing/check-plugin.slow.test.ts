import { players, Swordsman } from "@war/players";
import { expect, test } from "vitest";
import { base, refusal } from "../../../../test/battle.ts";
import { checkPlugin } from "../testing.ts";

test("it finds a problem of kind endless between harmless players", () => {
  class Harmless extends Swordsman {
    static kind = { name: "Harmless" };
    hitPower(hit) {
      return hit;
    }
  }
  const { report } = refusal(() => checkPlugin(Harmless, { registry: base.clone().use(players), battles: 10 }));
  expect(report.problems.map(({ kind }) => kind)).toContain("endless");
});
