import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { patchOf } from "../app/roster.ts";
import { loadWork, saveWork, storageKey } from "../app/work.ts";
import { BalanceResult } from "./balance-result.tsx";

const nodesIn = (node) =>
  [node].flat(9).flatMap((each) => (each?.props ? [each, ...nodesIn(each.props.children)] : [each]));

test("a balancing stored with no verdict keeps its patch and notes, and shows none of its figures", () => {
  const stored = readFileSync(new URL("../../fixtures/workshop-v1-balanced.json", import.meta.url), "utf8");
  const items = new Map([[storageKey(), stored]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  onTestFinished(() => vi.unstubAllGlobals());
  const { notes, patch } = JSON.parse(stored).balance.answer;

  const work = loadWork();
  const store = { work, drafts: work.drafts, setup: { bonus: false }, setWork: vi.fn() };
  const nodes = nodesIn(BalanceResult({ store, ...work.balance }));
  expect(nodes).toEqual(expect.arrayContaining([notes[0], ...notes, expect.stringContaining("an earlier measure")]));
  // Every figure is drawn by a component.
  expect(nodes.filter((node) => typeof node?.type === "function")).toEqual([]);

  nodes.find((node) => node?.props?.children === "Apply the patch").props.onClick();
  expect(patchOf(store.setWork.mock.lastCall[0].drafts)).toEqual(patch);
  saveWork(work);
  expect(JSON.parse(items.get(storageKey()))).toEqual(JSON.parse(stored));
});
