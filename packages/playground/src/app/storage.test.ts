import { readFileSync } from "node:fs";
import { speciesOf } from "@war/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { knobsOf, withPatch } from "../workshop/patch.ts";
import { editedText } from "../workshop/sheet-files.ts";
import { playableOf } from "./follow.ts";
import { travel } from "./history.ts";
import { patchOf, registryFor } from "./roster.ts";
import { fingerprint } from "./sheet.ts";
import { loadWorkspace, saveWorkspace, STORAGE_KEY } from "./storage.ts";
import { listOf } from "./work.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8"));

// A tab passes over text that it has seen, so each visit finds its own.
let visits = 0;

function browserWith(stored, room = Infinity) {
  const storage = (items) => ({
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (text.length > room) throw new Error("Full.");
      items.set(key, text);
    },
  });
  const key = 'war-workshop:["@war/animals","@war/players","@war/bonus"]';
  vi.stubGlobal("localStorage", storage(new Map([[key, JSON.stringify(stored) + " ".repeat(++visits)]])));
  onTestFinished(() => vi.unstubAllGlobals());
}

function reloaded() {
  browserWith(JSON.parse(localStorage.getItem(STORAGE_KEY)));
  return loadWorkspace();
}

test("version 1 work opens whole, and a draft that no longer fits the game is kept but sits out", () => {
  const stored = fixture("workshop-v1.json");
  browserWith(stored);
  const workspace = loadWorkspace();
  const { work, chosen } = workspace;
  const registry = registryFor({ bonus: false, ...playableOf(work) });
  expect(["Crab", "Dragon"].map((name) => speciesOf(registry.animal(name).Class).maxHp)).toEqual([20, 14]);
  expect(listOf(work.drafts)).toEqual(stored.drafts);
  expect([work.drafts[chosen].name, work.unticked[chosen]]).toEqual(["Crab", stored.unticked.Crab]);
  saveWorkspace(workspace);
  expect(reloaded()).toEqual(workspace);
});

test("the animal that version 1 could bring back is one Undo away", () => {
  const removed = { name: "Eel", isNew: true, changes: { maxHp: 3, damage: 1 } };
  browserWith({ ...fixture("workshop-v1.json"), removed });
  const { work, chosen } = travel(loadWorkspace(), "past");
  expect([work.drafts[chosen], listOf(work.drafts).length]).toEqual([removed, 4]);
});

test("version 1's balancing is kept whole, and its patch applies", () => {
  const stored = fixture("workshop-v1-balanced.json");
  browserWith(stored);
  const {
    work,
    balancings: [balancing],
  } = loadWorkspace();
  expect(balancing.answer).toEqual(stored.balance.answer);
  expect(patchOf(listOf(withPatch(work, knobsOf(work, balancing)).drafts))).toEqual(stored.balance.answer.patch);
});

test.each([2, 3])("version %i work opens with its sheet, its sentences and its history", (version) => {
  browserWith(fixture(`workshop-v${version}.json`));
  const workspace = loadWorkspace();
  const textOf = ({ work }) => editedText(work.sheet, playableOf(work).drafts);
  const wasp = 'Wasp,2,1,"On death, deal 4 damage to the attacker."';
  expect(textOf(workspace)).toBe(`Name,HP,Damage,Ability\r\nHen,9,3\r\n${wasp}\r\n`);
  expect(textOf(travel(workspace, "past"))).toContain("Hen,5,3");
  expect([workspace.work.sheet.rules.turn, workspace.work.shelved.drafts.Dragon.changes]).toEqual([
    "line",
    { maxHp: 14 },
  ]);
});

test("version 2's balancings are kept, even that of a sheet which only Undo brings back", () => {
  const { work } = fixture("workshop-v2.json");
  const { answer } = fixture("workshop-v1-balanced.json").balance;
  const open = { ...work, balancings: { "#2": { bonus: false, drafts: {}, rules: work.sheet.rules, answer } } };
  const closing = { label: "closing", before: { parts: open }, after: { parts: work.shelved } };
  browserWith({ version: 2, work: work.shelved, past: [closing], future: [] });
  const workspace = loadWorkspace();
  const { sheet, drafts } = travel(workspace, "past").work;
  expect(drafts).toEqual(work.drafts);
  expect(workspace.balancings).toEqual([
    { bonus: false, drafts: {}, sheet: fingerprint(sheet), rules: sheet.rules, answer },
  ]);
});

test("where room is short, old steps go before the work does", () => {
  browserWith(fixture("workshop-v2.json"), 2000);
  const workspace = loadWorkspace();
  expect(saveWorkspace({ ...workspace, past: Array(100).fill(workspace.past[0]) })).toBe(true);
  const { work, past } = reloaded();
  expect([work, past.length > 0]).toEqual([workspace.work, true]);
});
