import { Game } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { expect, test } from "vitest";
import { base, eventsOf } from "../../test/battle.ts";
import initiative, { Runner, Spider } from "./initiative.ts";

test("with initiative, an animal that is slowed waits in that very turn", () => {
  const runner = (name, speed) =>
    class extends Runner {
      static species = { name, maxHp: 50, damage: 1 };
      speed = speed;
    };
  const registry = base.clone().use(initiative, { name: "short", rules: { minTeamSize: 1 } });
  const battle = new Game({ registry, teams: [[Spider], [runner("Hare", 6), runner("Boar", 4)]] });
  expect(eventsOf(battle, "attack").map(({ source }) => source)).toEqual([0, 6, 5]);
});

test("initiative passes checkPlugin", () => {
  expect(checkPlugin(initiative, { registry: base, battles: 10 }).subjects).toContain("Dragon");
});
