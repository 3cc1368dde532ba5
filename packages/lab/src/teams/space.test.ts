import { Random } from "@war/core";
import { expect, test } from "vitest";
import { Draft } from "./draft.ts";
import { TeamSpace } from "./space.ts";
import { teamAt } from "./team.ts";

const spaceOf = (rules) => new TeamSpace({ minTeamSize: rules.teamSize, ...rules });
const costOf = (team, { costs }) => team.reduce((sum, animal) => sum + costs[animal], 0);
const isLegal = (team, rules) =>
  costOf(team, rules) <= (rules.budget ?? Infinity) &&
  team.every((animal) => team.filter((other) => other === animal).length <= rules.caps[animal]);

function bruteForce(rules) {
  let teams = [[]];
  for (let position = 0; position < rules.teamSize; position++)
    teams = teams.flatMap((team) => rules.caps.map((_, animal) => [...team, animal]));
  return teams.filter((team) => isLegal(team, rules));
}

function draws(space, count, member) {
  const [random, team] = [new Random(3), new Uint16Array(space.rules.teamSize)];
  return Array.from({ length: count }, () => (space.draw(random, team, 0, member), [...team]));
}

test("teams of 1 to 8 are counted and listed as by brute force, whatever the caps, costs and budget", () => {
  for (let world = 0; world < 160; world++) {
    const random = new Random(1, world);
    const teamSize = 1 + (world % 8);
    const caps = Array.from({ length: 1 + random.int(teamSize > 5 ? 3 : 5) }, () => random.pick([0, 1, 2, 8, 8]));
    const step = random.pick([1, 1, 5]);
    const costs = caps.map(() => step * random.int(6));
    const rules = { teamSize, caps, costs, budget: random.chance(1, 5) ? undefined : random.int(step * teamSize * 5) };
    const [space, expected] = [spaceOf(rules), bruteForce(rules)];
    expect(space.size).toBe(expected.length);
    expect([...space.chunks(7)].map(String).join()).toBe(expected.join());
    for (const animal of caps.keys())
      expect(new Draft(space.rules).accepts(animal)).toBe(expected.some((team) => team.includes(animal)));
  }
});

test.each([
  ["a budget", { teamSize: 4, caps: [4, 2, 0, 1, 4], costs: [1, 2, 0, 3, 5], budget: 9 }, undefined],
  ["a budget and a member", { teamSize: 4, caps: [4, 2, 0, 1, 4], costs: [1, 2, 0, 3, 5], budget: 9 }, 1],
  ["no budget and a member", { teamSize: 3, caps: [3, 2, 1, 3], costs: [0, 0, 0, 0] }, 1],
  ["tight caps", { teamSize: 6, caps: [1, 1, 1, 1, 1, 1], costs: [0, 0, 0, 0, 0, 0] }, undefined],
])("draws are uniform with %s", (_, rules, member) => {
  const legal = bruteForce(rules).filter((team) => member === undefined || team.includes(member));
  const seen = new Map();
  for (const team of draws(spaceOf(rules), 100 * legal.length, member).map(String))
    seen.set(team, (seen.get(team) ?? 0) + 1);
  expect([...seen.keys()].sort()).toEqual(legal.map(String).sort());
  const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(chiSquare).toBeLessThan(legal.length + 4 * Math.sqrt(2 * legal.length));
});

const crowd = (animals, budget) => ({
  teamSize: 8,
  caps: Array(animals).fill(8),
  costs: Array.from({ length: animals }, (_, animal) => animals - animal),
  budget,
});

test("a tight budget among 60 animals and 8 positions is listed without visiting the other teams", () => {
  const space = spaceOf(crowd(60, 12));
  // Four spare points go to eight positions, or stay unspent, in C(12, 4) ways.
  expect([space.size, space.list().length]).toEqual([495, 8 * 495]);
  expect(teamAt(space.list(), 0, 8)).toEqual([55, 59, 59, 59, 59, 59, 59, 59]);
  expect(new Set(draws(space, 200, 55).map(String)).size).toBe(8);
});

test("draws of eight among 2,000 animals favour none, though their teams pass 64 bits", () => {
  const animals = draws(spaceOf(crowd(2000)), 5000).flat();
  const seen = Array(2000).fill(0);
  for (const animal of animals) seen[animal]++;
  const chiSquare = seen.reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0);
  expect(Math.abs(chiSquare - 2000)).toBeLessThan(4 * Math.sqrt(2 * 2000));
});

test.each([60, 255])("draws among %i animals are legal and even, though their teams pass 32 or 53 bits", (animals) => {
  // Costs are symmetric about their mean, so this budget lets in just under half of all teams.
  const rules = crowd(animals, 4 * (animals + 1) - 1);
  const space = spaceOf(rules);
  expect(space.size / animals ** 8).toBeCloseTo(0.5, 1);
  const teams = draws(space, 4000);
  expect(teams.every((team) => isLegal(team, rules))).toBe(true);
  const random = new Random(4);
  const guesses = Array.from({ length: 8000 }, () => Array.from({ length: 8 }, () => random.int(animals)));
  const mean = (list) => list.reduce((sum, team) => sum + team[0], 0) / list.length / animals;
  expect(Math.abs(mean(teams) - mean(guesses.filter((team) => isLegal(team, rules))))).toBeLessThan(0.02);
});

test("a budget with too many steps is refused, unless its costs share a factor", () => {
  const rules = (costs) => ({ teamSize: 2, caps: [2, 2, 2], costs, budget: 3e9 });
  expect(spaceOf(rules([0, 1e9, 2e9])).size).toBe(8);
  expect(() => spaceOf(rules([0, 1e9 + 1, 2e9]))).toThrow("Round the costs");
});

test("short teams are counted, listed and drawn as by brute force", () => {
  const rules = { caps: [1, 3, 2], costs: [1, 2, 3], budget: 6, teamSize: 3, minTeamSize: 1 };
  const legal = [1, 2, 3]
    .flatMap((teamSize) => bruteForce({ ...rules, teamSize }))
    .map(String)
    .sort();
  const space = spaceOf(rules);
  expect([space.size, space.teams().map(String).sort()]).toEqual([legal.length, legal]);
  expect([...new Set(space.drawTeams(new Random(1), 1000).map(String))].sort()).toEqual(legal);
});
