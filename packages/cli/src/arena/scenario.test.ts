import { botController } from "@war/players";
import { expect, test } from "vitest";
import { registry } from "../../../../test/arena.ts";
import { FIRST_GAME, loadScenario } from "./scenario.ts";

test("Camelot can win the opening of the drawn board", async () => {
  const arena = await loadScenario(undefined, registry, undefined, FIRST_GAME);
  while (arena.current && arena.cycles < 30) await arena.cycle(botController());
  expect(arena.winner).toBe("Camelot");
});
