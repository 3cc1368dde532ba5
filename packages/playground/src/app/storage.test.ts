import { readFileSync } from "node:fs";
import { speciesOf } from "@war/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { knobsOf, withPatch } from "../workshop/patch.ts";
import { editedText } from "../workshop/sheet-files.ts";
import { playableOf } from "./follow.ts";
import { travel } from "./history.ts";
import { patchOf, registryFor } from "./roster.ts";
import { loadDesk, saveDesk } from "./storage.ts";
import { listOf } from "./work.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8"));

function browserWith(stored, room = Infinity) {
  const storage = (items) => ({
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (text.length > room) throw new Error("Full.");
      items.set(key, text);
    },
  });
  const key = 'war-workshop:["@war/animals","@war/players","@war/bonus"]';
  vi.stubGlobal("localStorage", storage(new Map([[key, JSON.stringify(stored)]])));
  vi.stubGlobal("sessionStorage", storage(new Map()));
  onTestFinished(() => vi.unstubAllGlobals());
}

test("version 1 work opens whole, and a draft that no longer fits the game is kept but sits out", () => {
  const stored = fixture("workshop-v1.json");
  browserWith(stored);
  const desk = loadDesk();
  const { work, chosen } = desk;
  const registry = registryFor({ bonus: false, ...playableOf(work) });
  expect(["Crab", "Dragon"].map((name) => speciesOf(registry.animal(name).Class).maxHp)).toEqual([20, 14]);
  expect(listOf(work.drafts)).toEqual(stored.drafts);
  expect([work.drafts[chosen].name, work.unticked[chosen]]).toEqual(["Crab", stored.unticked.Crab]);
  saveDesk(desk);
  expect(loadDesk()).toEqual(desk);
});

test("the animal that version 1 could bring back is one Undo away", () => {
  const removed = { name: "Eel", isNew: true, changes: { maxHp: 3, damage: 1 } };
  browserWith({ ...fixture("workshop-v1.json"), removed });
  const { work, chosen } = travel(loadDesk(), "past");
  expect([work.drafts[chosen], listOf(work.drafts).length]).toEqual([removed, 4]);
});

test("version 1's balancing is kept whole, and its patch applies", () => {
  const stored = fixture("workshop-v1-balanced.json");
  browserWith(stored);
  const { work } = loadDesk();
  const [balancing] = Object.values(work.balancings);
  expect(balancing.answer).toEqual(stored.balance.answer);
  expect(patchOf(listOf(withPatch(work, knobsOf(work, balancing)).drafts))).toEqual(stored.balance.answer.patch);
});

test("version 2 work opens with its sheet, its sentences and its history", () => {
  browserWith(fixture("workshop-v2.json"));
  const desk = loadDesk();
  const textOf = ({ work }) => editedText(work.sheet, playableOf(work).drafts);
  const wasp = 'Wasp,2,1,"On death, deal 4 damage to the attacker."';
  expect(textOf(desk)).toBe(`Name,HP,Damage,Ability\r\nHen,9,3\r\n${wasp}\r\n`);
  expect(textOf(travel(desk, "past"))).toContain("Hen,5,3");
});

test("where room is short, old steps go before the work does", () => {
  browserWith(fixture("workshop-v2.json"), 2000);
  const desk = loadDesk();
  expect(saveDesk({ ...desk, past: Array(100).fill(desk.past[0]) })).toBe(true);
  expect(loadDesk().work).toEqual(desk.work);
  expect(loadDesk().past.length).toBeGreaterThan(0);
});
