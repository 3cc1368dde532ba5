import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { act, gameOf, shown } from "../../../test/shop.ts";
import { Run } from "./index.ts";

const ROWS = `Ant;;1;2;3;;;;;When an ally is sold, gain 1/2 gold, once.
Bee;;1;1;1;1;;;;When sold, give Bubble to a random ally. When sold, give the offers +1 HP.
Honey;Item;1;;;1;;;;On death, summon Bee in its place.
Cider;Item;1;;;1;;;;When bought, give itself +3 damage for one battle.`;
const registry = gameOf(ROWS, { levels: [2, 4], items: 2 });
const saved = () => JSON.parse(readFileSync(new URL("../fixtures/run-v1.json", import.meta.url), "utf8"));

test("a run of version 1 opens whole", () => {
  const run = Run.fromJSON(saved(), registry);
  expect(run).toMatchObject({ round: 2, gold: 9, lives: 4, wins: 0, isOver: false });
  expect(shown(run.team)).toBe("Ant 6/4 L2 +Honey +Bubble, Bee 1/2");
  expect(shown(run.offers.filter(({ frozen }) => frozen))).toBe("Ant 2/4");
  expect(run.toJSON()).toEqual(saved());
});

test("and goes on with its limit spent, its gift for one battle, and its dice", () => {
  const run = Run.fromJSON(saved(), registry);
  expect(act(run, "sell 1").gold).toBe(10);
  expect(shown(act(run, "fight Weak").team)).toBe("Ant 3/4 L2 +Honey +Bubble");
  expect(shown(run.offers)).toBe("Ant 2/5, Ant 2/3, Bee 1/1, Cider, Cider");
});

test("after an edit, the cards that a run holds keep their numbers", () => {
  const edited = registry.clone().patch({ Ant: { damage: 9, maxHp: 9 } });
  expect(Run.fromJSON(saved(), edited).team).toEqual(Run.fromJSON(saved(), registry).team);
});

test("a run that is over is still over", () => {
  const over = act(Run.fromJSON(saved(), registry), Array(4).fill("fight Giant").join("; "));
  expect(Run.fromJSON(over.toJSON(), registry)).toMatchObject({ isOver: true, lives: 0, round: 5 });
});

test("a run shares nothing with its JSON", () => {
  const json = saved();
  const run = Run.fromJSON(json, registry);
  for (const { team } of [json, run.toJSON()]) {
    team[0].now.keywords.push("Cleave");
    team[0].counts[0][1][0] = 0;
  }
  expect(run.toJSON()).toEqual(saved());
});

const edited = (change) => {
  const json = saved();
  change(json, json.team[0]);
  return json;
};

test.each([
  ["text", JSON.stringify(saved()), "Call JSON.parse first"],
  ["nothing", null, "This is not a saved run"],
  ["another format", edited((run) => (run.format = "war-game")), "This is not a saved run"],
  ["no version", edited((run) => delete run.version), "This is not a saved run"],
  ["no team", edited((run) => delete run.team), "damaged, at team"],
  ["a debt", edited((run) => (run.gold = -1)), "damaged, at gold"],
  ["round 0", edited((run) => (run.round = 0)), "damaged, at round"],
  ["a seed in words", edited((run) => (run.seed = "one")), "damaged, at seed"],
  ["no lives, though it goes on", edited((run) => (run.lives = 0)), "damaged, at lives"],
  ["a dead animal", edited((_, ant) => (ant.now.hp = 0)), "damaged, at team.0.now.hp"],
  ["half a copy", edited((_, ant) => (ant.copies = 1.5)), "damaged, at team.0.copies"],
  ["a round past the last", edited((run) => (run.round = 13)), "in round 13, and this game has 12"],
  [
    "too many animals",
    edited((run, ant) => (run.team = Array(6).fill(ant))),
    "6 animals, and this game has teams of 5",
  ],
  ["a card that is gone", edited((_, ant) => (ant.name = "Yak")), "Yak, which this shop does not sell"],
  ["an item that is gone", edited((_, ant) => (ant.kept.item = "Jam")), "its Ant has Jam, which this game lacks"],
  ["an item as a keyword", edited((_, ant) => (ant.now.keywords = ["Honey"])), "its Ant has Honey"],
  ["an item in the team", edited((_, ant) => (ant.name = "Honey")), "more of Honey than a team may"],
  ["a name that would clear a terminal", edited((_, ant) => (ant.name = "\u001b[2J")), /^[ -\uffff]*does not sell/],
])("a save with %s is refused", (_, json, message) => {
  const error = refusal(() => Run.fromJSON(json, registry));
  expect(error.code).toBe("invalid-file");
  expect(error.message).toMatch(message);
});

test("a later version asks for an upgrade", () => {
  const error = refusal(() => Run.fromJSON({ format: "war-run", version: 2 }, registry));
  expect([error.code, error.message]).toEqual(["unsupported-version", expect.stringContaining("Upgrade")]);
});
