import { animals } from "@war/animals";
import { Game, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import balanced from "../../../../../bench/rosters/balanced-base.ts";
import { duellists } from "../../../../../test/dice-games.ts";
import { gameOf } from "../../../../../test/shop.ts";
import { Lab } from "../../index.ts";

test("with dice, a scan finds the equilibrium of the true odds, and is not called exact", async () => {
  const answer = await duellists.solve({ skill: 0.1 });
  expect(answer).toMatchObject({ method: "scan", exact: false, unbeatable: false, converged: true });
  // Each is picked in proportion to the edge between the other two.
  const rates = Object.fromEntries(
    answer.strategy.map(({ team, probability }) => [team[0], expect.closeTo(probability, 1)]),
  );
  expect({ Rock: 3 / 6, Paper: 1 / 6, Scissors: 2 / 6 }).toEqual(rates);
});

test("a search keeps to its battles, and gives the true score of the reply that it names", async () => {
  const registry = new Registry().use(animals, balanced);
  const answer = await new Lab(registry).solve({ battles: 600_000 });
  const points = (a, b, seat) => ({ [seat]: 1, null: 0.5 })[new Game({ registry, teams: [a, b] }).run().winner] ?? 0;
  const score = answer.strategy.reduce(
    (sum, { team, probability }) =>
      sum + (probability * (points(answer.bestReply, team, 1) + points(team, answer.bestReply, 2))) / 2,
    0,
  );
  expect(answer).toMatchObject({ method: "search", exact: false, exploitability: expect.closeTo(score - 0.5, 4) });
  expect(answer.battles).toBeLessThanOrEqual(600_000);
  expect(new Set(answer.strategy.flatMap(({ team }) => team)).size).toBe(9);
});

test("a search keeps to the budget and the limits on copies", async () => {
  const registry = new Registry().use(animals, { name: "shop", rules: { budget: 4 }, patch: { Dragon: { cost: 3 } } });
  const { strategy, bestReply, picks } = await new Lab(registry).solve({ battles: 50_000, maxCopies: 2, ban: ["Cat"] });
  for (const team of [bestReply, ...strategy.map(({ team }) => team)]) {
    const copies = (name) => team.filter((other) => other === name).length;
    expect([copies("Dragon") <= 1, copies("Cat"), team.every((name) => copies(name) <= 2)]).toEqual([true, 0, true]);
  }
  expect(picks).toHaveLength(8);
});

test("a search that is stopped gives its strategy so far", async () => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage.startsWith("round 3") && stop.abort();
  const answer = await new Lab(new Registry().use(animals, balanced)).solve({
    seconds: 600,
    signal: stop.signal,
    onProgress,
  });
  expect(answer).toMatchObject({ converged: false, rounds: 2 });
});

describe("maxRounds", () => {
  const lab = new Lab(new Registry().use(animals, balanced));
  const small = { skill: 0.1, ban: ["Dog", "Turtle", "ArmyAnt", "ArmyAntQueen", "Dragon"] };

  test("stops a scan early with a strategy that can be beaten, and changes nothing if the scan ends within it", async () => {
    const whole = await lab.solve(small);
    expect(whole).toMatchObject({ method: "scan", converged: true, exploitability: 0 });
    const early = await lab.solve({ ...small, maxRounds: whole.rounds - 1 });
    expect(early).toMatchObject({ method: "scan", converged: false, rounds: whole.rounds - 1 });
    expect(early.exploitability).toBeGreaterThan(0);
    expect(await lab.solve({ ...small, maxRounds: whole.rounds })).toEqual(whole);
  });

  test("stops a search that has battles left", async () => {
    const search = (maxRounds) => lab.solve({ ...small, battles: 5000, maxRounds });
    expect((await search(undefined)).rounds).toBeGreaterThan(2);
    expect(await search(2)).toMatchObject({ method: "search", converged: false, rounds: 2 });
  });

  test.each([0, 1.5, "2"])("of %j is refused", async (maxRounds) => {
    await expect(lab.solve({ ...small, maxRounds })).rejects.toThrow("maxRounds must be");
  });
});

test("a scan takes no budget", async () => {
  await expect(duellists.solve({ method: "scan", battles: 5000 })).rejects.toThrow("neither battles nor seconds");
});

describe("among listed teams", () => {
  const lab = new Lab(gameOf("Ant;;;1;1\nBee;;;2;2\nCow;;;3;3\nDoe;;;9;9", {}, { rules: { teamSize: 2 } }));
  const teams = [
    { round: 1, team: ["Ant"] },
    { round: 1, team: ["Bee"] },
    { round: 2, team: ["Cow"] },
    { round: 2, team: [{ animal: "Ant", damage: 5, maxHp: 5 }] },
  ];

  test("it solves the last round, with each slot's own numbers", async () => {
    const answer = await lab.solve({ teams, skill: 2 });
    expect(answer).toMatchObject({ listed: true, round: "2", teams: 2, lineups: [], unbeatable: false });
    expect(answer.strategy).toEqual([{ team: [expect.stringMatching(/^Ant.*5.*5/)], probability: 1 }]);
    // Whatever the field is, the winner scores a half more against it than the loser.
    expect(answer.picks).toMatchObject([
      { name: "Ant", rate: expect.closeTo(1 / (1 + Math.exp(-1)), 3), random: 0.5 },
      { name: "Cow", rate: expect.closeTo(1 / (1 + Math.exp(1)), 3), random: 0.5 },
    ]);
  });

  test("it solves the round that is asked for", async () => {
    const answer = await lab.solve({ teams, round: 1 });
    expect(answer).toMatchObject({ round: "1", strategy: [{ team: ["Bee"], probability: 1 }] });
  });

  test("it takes at most 200 teams", async () => {
    const many = Array.from({ length: 250 }, (_, at) => [{ animal: "Ant", damage: 300, maxHp: 1 + at }]);
    expect(await lab.solve({ teams: many, skill: 1 })).toMatchObject({ teams: 200, battles: 200 ** 2 });
  });
});
