import { animals } from "@war/animals";
import { Animal, defineTrait, Game, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { buildAnimal, Lab, mergeCensus } from "./index.ts";
import { admit } from "./engines/kernel/admission.ts";
import { bothSeats } from "./teams/lineups.ts";
import { Simulator } from "./engines/simulator.ts";

class Mouse extends Animal {
  static species = { name: "Mouse", maxHp: 6, damage: 2, cost: 1 };
}
class Wasp extends Animal {
  static species = { name: "Wasp", maxHp: 5, damage: 3, cost: 2, maxPerTeam: 2 };
  attackDamage() {
    return this.damage + this.allies.living().length;
  }
}
class Ox extends Animal {
  static species = { name: "Ox", maxHp: 16, damage: 4, cost: 4 };
}
class Weasel extends Animal {
  static species = { name: "Weasel", maxHp: 8, damage: 1, cost: 2 };
  attackDamage() {
    return this.damage + this.random.int(6);
  }
}

const farm = (rules = {}) =>
  new Registry().use({
    name: "farm",
    standalone: true,
    animals: [Mouse, Wasp, Ox, Weasel],
    rules: { teamSize: 3, budget: 7, ...rules },
  });
const NO_DICE = { ban: ["Weasel"] };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Asks the engine which teams are legal and how they do. */
function bruteForce(registry, names, seeds = 1) {
  let teams = [[]];
  for (let position = 0; position < registry.rules.teamSize; position++)
    teams = teams.flatMap((team) => names.map((name) => [...team, name]));
  const isLegal = (team) => {
    try {
      return Boolean(new Game({ registry, teams: [team, team] }));
    } catch {
      return false;
    }
  };
  teams = teams.filter(isLegal);
  let seed = 0;
  const points = (pair, seat) =>
    ({ [seat]: 1, null: 0.5 })[new Game({ registry, teams: pair, seed: seed++ }).run().winner] ?? 0;
  const score = (a, b) => mean(Array.from({ length: seeds }, () => (points([a, b], 1) + points([b, a], 2)) / 2));
  const rating = (name) =>
    mean(teams.filter((team) => team.includes(name)).flatMap((a) => teams.map((b) => score(a, b))));
  return { teams, score, rating };
}

test.each([
  ["three a side", {}],
  ["one a side", { teamSize: 1 }],
  ["eight a side", { teamSize: 8, budget: 9 }],
  ["stopAtWipeOut", { stopAtWipeOut: true }],
  ["attackers", { attackers: ({ team }) => team.living().slice(0, 1) }],
  ["turn limits", { maxTurns: 4, stalemateTurns: 1 }],
])("census, shards, counter and solve agree with brute force for %s", async (_, rules) => {
  const lab = new Lab(farm(rules));
  const { teams, score, rating } = bruteForce(lab.registry, ["Mouse", "Wasp", "Ox"]);

  const census = await lab.census(NO_DICE);
  expect(census).toMatchObject({ exact: true, teams: teams.length });
  for (const { name, score } of census.animals) expect(score).toBeCloseTo(rating(name), 9);
  const shards = await Promise.all([2, 1].map((part) => lab.censusShard(part, 2, NO_DICE)));
  expect(mergeCensus(JSON.parse(JSON.stringify(shards)))).toEqual(census);

  const { best } = await lab.counter(teams[1], { ...NO_DICE, top: 100 });
  expect(best.map((each) => `${each.team} ${each.score}`).sort()).toEqual(
    teams.map((team) => `${team} ${score(team, teams[1])}`).sort(),
  );

  const { strategy } = await lab.solve({ ...NO_DICE, skill: 0.1 });
  const against = (team) => strategy.reduce((sum, each) => sum + each.probability * score(team, each.team), 0);
  expect(Math.max(...teams.map(against))).toBeCloseTo(0.5, 6);
});

test("with dice, rate agrees with brute force, and tune with rate under the same patch", async () => {
  const precision = 0.01;
  const { rating } = bruteForce(farm(), ["Mouse", "Wasp", "Ox", "Weasel"], 10);
  for (const { name, score, positions } of (await new Lab(farm()).rate([], { precision })).animals) {
    expect(Math.abs(score - rating(name))).toBeLessThan(2 * precision);
    expect(positions).toHaveLength(3);
  }
  const { grid } = await new Lab(farm()).tune("Weasel", { maxHp: [12], precision: 0.05 });
  const patched = await new Lab(farm().patch({ Weasel: { maxHp: 12 } })).rate(["Weasel"], { precision: 0.05 });
  expect(grid[0].score).toBe(patched.animals[0].score);
});

test("a budget that no team or no team with an animal meets is refused with the cheapest cost", async () => {
  await expect(new Lab(farm({ budget: 2 })).solve()).rejects.toThrow("No team of three is legal: the cheapest costs 3");
  await expect(new Lab(farm({ budget: 5 })).rate()).rejects.toThrow(/Ox is in no legal team.*costs 6.*budget is 5/);
  await expect(new Lab(new Registry()).rate()).rejects.toThrow("the game has no animals");
});

test("an attackers rule with dice of its own is named", async () => {
  const attackers = ({ team }) => team.living().filter(() => Math.random() < 0.8);
  const answer = await new Lab(farm({ attackers })).solve({ ban: ["Wasp", "Weasel"], battles: 2000 });
  expect(answer).toMatchObject({ exact: false, unrepeatable: ["the attackers rule"] });
});

test.each([
  ["team size", farm({ teamSize: 2 })],
  ["budget", farm({ budget: 8 })],
  ["costs", farm().patch({ Ox: { cost: 3 } })],
  ["rules", farm({ maxTurns: 999 })],
  ["patches", farm().patch({ Ox: { maxHp: 17 } })],
])("shards with other %s do not merge", async (word, other) => {
  const shards = [await new Lab(farm()).censusShard(1, 2, NO_DICE), await new Lab(other).censusShard(2, 2, NO_DICE)];
  expect(refusal(() => mergeCensus(shards)).message).toContain(word);
});

describe("the kernel", () => {
  const stock = (rules = {}) => new Registry().use(animals, { name: "rules", rules });
  const names = stock().animals.map(({ name }) => name);
  const patch = {
    Dragon: { maxHp: 14, cost: 3, traits: { Flying: { damage: 1 } } },
    Dog: { cost: 1, traits: { Armored: { takes: 50 } } },
  };

  test.each([
    ["teamSize", 4],
    ["stopAtWipeOut", true],
    ["attackers", ({ team }) => team.living()],
    ["maxTurns", 999],
    ["stalemateTurns", 9],
  ])("leaves a game that sets %s to the class engine, and says so", (rule, value) => {
    const { slowPath } = admit(stock({ [rule]: value }), names, "auto");
    expect(slowPath).toEqual(
      names.map((name) => ({ name, unavoidable: true, reason: expect.stringContaining(`sets ${rule}`) })),
    );
  });

  test("keeps a budget and a patch of numbers and stock traits, with the class engine's answer", async () => {
    const lab = new Lab(stock({ budget: 4 }).patch(patch));
    const ask = (engine) => lab.counter([8, 0, 2, 2, 2], { ban: [1, 3, 6, 7], engine });
    expect(await ask("auto")).toEqual({ ...(await ask("classes")), slowPath: [] });
  });

  const Lucky = defineTrait({
    name: "Lucky",
    apply: (Base) =>
      class extends Base {
        defend() {}
      },
  });
  const lucky = () => stock({ budget: 4 }).use({ name: "luck", traits: [Lucky] });

  test.each([
    [patch, []],
    [{ Dog: { maxHp: 256 } }, ["Dog"]],
    [{ Hawk: { traits: { Lucky: {} } } }, ["Hawk"]],
  ])("judges and plays a task's patch as it would a patched registry (%#)", (changes, slow) => {
    const { slowPath } = admit(lucky(), names, "auto").afterPatch(lucky().patch(changes));
    expect(slowPath.map(({ name }) => name)).toEqual(slow);
    const scope = { names, caps: [5, 0, 5, 0, 0, 0, 0, 0, 5], teamSize: 5, seed: 0, engine: "auto" };
    const play = (simulator) => {
      const { winners, hpLeft } = simulator.play(bothSeats(simulator.space.list(), Uint16Array.of(8, 0, 2, 2, 2), 5), {
        hpLeft: true,
      });
      return { winners, hpLeft };
    };
    expect(play(new Simulator(lucky(), scope).under(changes))).toEqual(
      play(new Simulator(lucky().patch(changes), { ...scope, engine: "classes" })),
    );
  });

  test("a recipe may extend a patched animal", () => {
    const species = { name: "Whelp", maxHp: 5, damage: 1 };
    expect(buildAnimal({ base: "Dragon", species }, stock().patch(patch)).species).toBe(species);
  });

  test("a recipe may name a trait that a plugin only lists", () => {
    const Class = buildAnimal({ species: { name: "Hare", maxHp: 5, damage: 1 }, traits: [{ name: "Lucky" }] }, lucky());
    expect(Class.prototype).toBeInstanceOf(Lucky);
  });
});
