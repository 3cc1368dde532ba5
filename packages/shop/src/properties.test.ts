// What must hold in any run, over random legal moves in a game that uses all that a shop has.
import { Random } from "@war/core";
import { expect, test } from "vitest";
import { gameOf } from "../../../test/shop.ts";
import { Run } from "./index.ts";

const registry = gameOf(
  `Ant;;1;2;3;1;;;;When bought, give a random ally +1/2 damage or +1/2 HP. After a kill, give itself +1 HP for good.
Bee;;1;1;2;2;;;Undying;When sold, gain 1/2 gold. When an ally is bought, 50% of the time, gain 1 gold, up to 2 times.
Cow;;1;3;4;;1;;;At the start of shopping, give the offers +1 HP. When it levels up, give Bubble to a random ally.
Elk;;2;2;4;;;;;At the end of shopping, give Melon to a random ally for one battle. When an ally is sold, gain 1 gold, once.
Fox;;2;4;1;;;;;When given an item, if it lost the last battle, give the offers +2 damage for one battle.
Melon;Item;1;;;;;yes;;It takes 20 less damage, once.
Purse;Item;1;;;1;;;;When an ally is sold, gain 2 gold, once.
Cider;Item;1;;;1;;;;When bought, give itself +3 HP for one battle.`,
  { rounds: 4, lives: 3, gold: [8, 12], levels: [2, 3], most: 8 },
  { rules: { teamSize: 3 } },
);
const OPPONENTS = [["Bee"], ["Ant", "Fox"], ["Cow", "Elk", "Elk"]];
const text = JSON.stringify;
const copyOf = (run) => Run.fromJSON(JSON.parse(text(run)), registry);

/** A move, or an opponent. Each kind of move is as likely as any other, except that buying is more so. */
function nextStep(run, random) {
  const type = random.pick(["buy", "buy", "buy", "merge", "merge", "sell", "move", "roll", "freeze", "fight"]);
  if (type === "fight") return random.pick(OPPONENTS);
  return random.pick(run.moves().filter((move) => move.type === type)) ?? nextStep(run, random);
}

function take(run, step) {
  const events = [];
  const stop = run.on((event) => events.push(event));
  if (Array.isArray(step)) run.fight(step);
  else run.play(step);
  stop();
  return events;
}

function forEachStep(runs, check) {
  for (let seed = 0; seed < runs; seed++) {
    const [run, random] = [new Run({ registry, seed }), new Random(seed)];
    while (!run.isOver) check(run, nextStep(run, random));
  }
}

test("gold adds up and is never negative, and the team keeps to the rules", () => {
  const seen = new Set();
  forEachStep(25, (run, step) => {
    const { gold, offers, team, round } = run;
    const events = take(run, step);
    for (const { type } of events) seen.add(type);
    const begins = events.findIndex(({ type }) => type === "round");
    const earned = events.slice(begins + 1).reduce((sum, { type, amount }) => sum + (type === "gold" ? amount : 0), 0);
    const price = step.type === "freeze" ? 0 : (offers[step.offer]?.price ?? Number(step.type === "roll"));
    const sale = step.type === "sell" ? team[step.position].level : 0;
    expect(run.gold).toBe((run.round > round ? 12 : gold - price + sale) + earned);
    expect(price).toBeLessThanOrEqual(gold);
    const isSound = ({ damage, hp, copies, level }) =>
      damage >= 0 && hp >= 1 && Math.max(damage, hp) <= 8 && level === Math.min(3, copies);
    const cows = run.team.filter(({ name }) => name === "Cow");
    expect(run.team.length <= 3 && cows.length <= 1 && run.team.every(isSound)).toBe(true);
  });
  expect(seen.size).toBe(15);
});

test("moves() lists exactly what play takes", () => {
  const range = [-1, 0, 1, 2, 3, 4];
  const pairs = (type, key) => range.flatMap((at) => range.map((position) => ({ type, [key]: at, position })));
  const all = [
    ...[pairs("buy", "offer"), pairs("merge", "offer"), pairs("merge", "from"), pairs("move", "from")].flat(),
    ...range.flatMap((at) => [
      { type: "sell", position: at },
      { type: "freeze", offer: at },
    ]),
    { type: "roll" },
  ];
  forEachStep(2, (run, step) => {
    let copy = copyOf(run);
    const taken = all.filter((move) => {
      try {
        copy.play(move);
      } catch (error) {
        if (error.code === "invalid-move") return false;
        throw error;
      }
      return (copy = copyOf(run));
    });
    expect(
      run
        .moves()
        .map((move) => text(move))
        .sort(),
    ).toEqual(taken.map((move) => text(move)).sort());
    take(run, step);
  });
});

test("a run that is saved at every move has the same future as one that never is", () => {
  let copy;
  forEachStep(15, (run, step) => {
    copy = copyOf(copy?.isOver === false ? copy : run);
    const view = (each) => text([take(each, step), each.team, each.offers, each.moves(), each]);
    expect(view(copy)).toBe(view(run));
  });
});

test("listening changes nothing", () => {
  let quiet;
  forEachStep(10, (run, step) => {
    if (quiet?.isOver !== false) quiet = copyOf(run);
    take(run, step);
    if (Array.isArray(step)) quiet.fight(step);
    else quiet.play(step);
    expect(text(quiet)).toBe(text(run));
  });
});
