import { botController } from "@war/players";
import { expect, test } from "vitest";
import { registry } from "../../../../test/arena.ts";
import { loadScenario } from "./scenario.ts";

test("Camelot can win the opening", async () => {
  const arena = await loadScenario(undefined, registry, undefined);
  while (arena.current && arena.cycles < 30) await arena.cycle(botController());
  expect(arena.winner).toBe("Camelot");
});
