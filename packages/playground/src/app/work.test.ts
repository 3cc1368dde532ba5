import { readFileSync } from "node:fs";
import { speciesOf } from "@war/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { soundDrafts } from "../workshop/draft-problem.ts";
import { registryFor } from "./roster.ts";
import { loadWork, saveWork, storageKey } from "./work.ts";

test("version 1 work opens whole, and a draft that no longer fits the game is kept but sits out", () => {
  const stored = readFileSync(new URL("../../fixtures/workshop-v1.json", import.meta.url), "utf8");
  const items = new Map([['war-workshop:["@war/animals","@war/players","@war/bonus"]', stored]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  onTestFinished(() => vi.unstubAllGlobals());

  const work = loadWork();
  const registry = registryFor({ bonus: false, drafts: soundDrafts(work.drafts) });
  expect(["Crab", "Dragon"].map((name) => speciesOf(registry.animal(name).Class).maxHp)).toEqual([20, 14]);
  saveWork(work);
  expect(JSON.parse(items.get(storageKey()))).toEqual(JSON.parse(stored));
});
