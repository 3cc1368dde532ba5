import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { defineAnimal, Game, Registry } from "@war/core";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import crickets from "../../../docs/examples/cricket.ts";
import Snake from "../../../docs/examples/snake.ts";
import { beast, refusal } from "../../../test/battle.ts";
import { equilibrium } from "./analyses/solve/linear-program.ts";
import { Lab, mergeCensus } from "./index.ts";
import { TeamSpace } from "./teams/space.ts";
import { teamAt } from "./teams/team.ts";

const base = () => new Registry().use(animals);
const lab = new Lab(base());
const DRAGONS = [8, 8, 8, 8, 8];
const only = (...ids) => ({ ban: [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((id) => !ids.includes(id)) });

test("the lab rates one of its most animals, 2,000, in teams of five and of eight", async () => {
  const crowd = Array.from({ length: 2000 }, (_, index) =>
    defineAnimal({ name: `Pup${index}`, maxHp: index ? 3 : 90, damage: index ? 1 : 9 }),
  );
  for (const teamSize of [5, 8]) {
    const registry = new Registry().use({ name: "crowd", animals: crowd, rules: { teamSize } });
    const { animals: ratings } = await new Lab(registry).rate(["Pup0", "Pup1999"], { precision: 0.05 });
    expect(ratings.map(({ verdict }) => verdict)).toEqual(["overpowered", "fair"]);
  }
});

describe("known answers for the base game", () => {
  test("against five Dragons, challengers win 66 and draw 70 as Player 1, and lose every battle as Player 2", async () => {
    expect(await lab.counter(DRAGONS)).toMatchObject({
      exact: true,
      teams: 53_248,
      movingFirst: { wins: 66, draws: 70 },
      movingSecond: { wins: 0, draws: 0, losses: 53_248 },
    });
  });

  test("the bonus has 150,000 legal teams, and a summoned animal is in none", async () => {
    expect((await new Lab(base().use(bonus).register(crickets[1])).counter(DRAGONS)).teams).toBe(150_000);
  });
});

const score = (a, b) => {
  const points = (teams, seat) =>
    ({ [seat]: 2, null: 1 })[new Game({ registry: lab.registry, teams }).run().winner] ?? 0;
  return (points([a, b], 1) + points([b, a], 2)) / 4;
};
const teamsOf = (ids, copies) => {
  const caps = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((id) => (ids.includes(id) ? copies : 0));
  const list = new TeamSpace({ teamSize: 5, minTeamSize: 5, caps, costs: caps.map(() => 0) }).list();
  return Array.from({ length: list.length / 5 }, (_, index) => teamAt(list, index, 5));
};
const against = (mix, team) => mix.reduce((sum, each) => sum + each.probability * score(team, each.team), 0);

test("counters are ranked by score and then by HP left", async () => {
  const { best } = await lab.counter([0, 2, 3, 0, 5], { ...only(1, 2, 4), top: 243 });
  expect(best.map((each) => each.score)).toEqual(best.map(({ team }) => score(team, [0, 2, 3, 0, 5])));
  expect(best).toEqual(best.toSorted((a, b) => b.score - a.score || b.hpLeft - a.hpLeft));
  expect((await lab.counter([0, 2, 3, 0, 5], { ...only(1, 2, 4), top: 3 })).best).toEqual(best.slice(0, 3));
});

test.each([
  [[0, 1, 3, 4, 5], 1],
  [[1, 3, 5], 2],
])("solve agrees with one full linear program over %j", async (ids, maxCopies) => {
  const teams = teamsOf(ids, maxCopies);
  const weights = await equilibrium(teams.map((a) => teams.map((b) => 4 * score(a, b) - 2)));
  const full = teams
    .map((team, index) => ({ team, probability: weights[index] }))
    .filter(({ probability }) => probability > 0);
  const { strategy } = await lab.solve({ ...only(...ids), maxCopies, skill: 0.1 });
  for (const mix of [full, strategy]) expect(Math.max(...teams.map((team) => against(mix, team)))).toBeCloseTo(0.5, 6);
  expect(strategy.reduce((sum, { team, probability }) => sum + probability * against(full, team), 0)).toBeCloseTo(
    0.5,
    6,
  );
});

test("solve stopped early gives its best strategy with its true exploitability", async () => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage.startsWith("round 3") && stop.abort();
  const { strategy, exploitability, bestReply, converged } = await lab.solve({
    skill: 0.1,
    maxCopies: 1,
    signal: stop.signal,
    onProgress,
  });
  expect(converged).toBe(false);
  expect(against(strategy, bestReply) - 0.5).toBeCloseTo(exploitability, 9);
});

test("tune meets the same line-ups in every cell as rate does, and suggests the nearest", async () => {
  const precision = 0.05;
  const { grid, suggestion } = await lab.tune("dragon", { maxHp: [20, 30, 40, 300], damage: [4], precision });
  expect(grid[2].score).toBe((await lab.rate([8], { precision })).animals[0].score);
  expect(suggestion).toEqual(grid.toSorted((a, b) => Math.abs(a.score - 0.5) - Math.abs(b.score - 0.5))[0]);
});

class Gambler extends beast("Gambler", 20, 1) {
  attackDamage() {
    return Math.floor(Math.random() * 9);
  }
}
test.each([Snake, Gambler])("no answer is exact when an animal uses randomness (%#)", async (Class) => {
  const options = { ...only(0), battles: 2000 };
  expect((await lab.counter(DRAGONS, options)).exact).toBe(true);
  expect(await new Lab(base().register(Class)).counter(DRAGONS, options)).toMatchObject({
    exact: false,
    searched: false,
  });
});

test("a census that is stopped has no answer, and rejects with the signal's reason", async () => {
  const stop = new AbortController();
  await expect(lab.census({ signal: stop.signal, onProgress: () => stop.abort(new Error("enough")) })).rejects.toThrow(
    "enough",
  );
});

test("40 animals can be rated, but a job too large is refused with its size and the options that shrink it", async () => {
  const crowd = new Lab(
    base().use({ name: "crowd", animals: Array.from({ length: 31 }, (_, n) => beast(`B${n}`, 10 + n, 5)) }),
  );
  expect((await crowd.rate(["B30"], { precision: 0.05 })).teams).toBe(39 ** 5 + 5 * 39 ** 4);
  await expect(crowd.census()).rejects.toThrow(/too large: about [\d,]+ battles.*ban, maxCopies or censusShard/);
  await expect(crowd.census()).rejects.toMatchObject({ options: ["ban", "maxCopies", "censusShard", "maxHours"] });
  await expect(crowd.solve({ method: "scan", maxHours: 0.1 })).rejects.toThrow("too large");
  await expect(lab.rate([], only())).rejects.toThrow("No team of five is legal");
  await expect(lab.rate([0], only(1))).rejects.toThrow("Dog is in no legal team");
});

describe("census shards", () => {
  const pool = only(1, 3, 5);
  const stored = (version = 2) =>
    [1, 2].map((part) =>
      JSON.parse(readFileSync(new URL(`../fixtures/shard-v${version}-${part}.json`, import.meta.url), "utf8")),
    );

  test("merge, in any order, to the whole census, and so do stored ones of each version", async () => {
    const whole = await lab.census(pool);
    expect(mergeCensus(await Promise.all([3, 1, 2].map((part) => lab.censusShard(part, 3, pool))))).toEqual(whole);
    for (const version of [1, 2]) expect(mergeCensus(stored(version))).toEqual(whole);
  });

  test.each([
    ["missing", () => [], "1 of the 2 shards are missing: 2"],
    ["repeated", ([first]) => [first], "Shard 1/2 is repeated"],
    ["damaged", ([, second]) => [{ ...second, points: second.points.with(0, 1) }], "shards[1] is damaged"],
    ["newer", ([, second]) => [{ ...second, version: 3 }], "format version 3"],
    ["no shard", () => [null], "not a census shard"],
  ])("are refused if one is %s", (_, others, message) => {
    const shards = [stored()[0], ...others(stored())];
    expect(refusal(() => mergeCensus(shards)).message).toContain(message);
  });

  test.each([
    ["from other options", () => lab.censusShard(2, 2, only(1, 3, 4)), "another ban or maxCopies"],
    [
      "from other rules",
      () => new Lab(base().use({ name: "x", replaces: [beast("Cat")] })).censusShard(2, 2, pool),
      "another set of animals",
    ],
    ["from an earlier release", () => stored()[1], "another version of the rules"],
  ])("are refused if one is %s", async (_, other, message) => {
    const shards = [await lab.censusShard(1, 2, pool), await other()];
    expect(refusal(() => mergeCensus(shards)).message).toContain(message);
  });
});
