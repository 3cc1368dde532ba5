import { Animal, defineTrait, Game, line, parseTeam, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { Lab } from "../index.ts";

const item = (name, reactions, ranges = {}) => defineTrait({ name, ranges, reactions });
const Pebble = item("Pebble", () => ({}));
const Level = item(
  "Level",
  ({ level }) => ({ onBattleStart: (animal) => animal.changeStats({ damage: level, hp: level }) }),
  { level: { min: 1, max: 9 } },
);
const plain = (name, maxHp, damage, cost = 1) =>
  class extends Animal {
    static species = { name, maxHp, damage, cost };
  };
class Nurse extends plain("Nurse", 4, 1) {
  onDeath() {
    this.allies.living()[0]?.changeStats({ hp: 4, damage: 2 });
  }
}
class Gambler extends plain("Gambler", 5, 2) {
  attackDamage() {
    return this.random.int(7);
  }
}
const ANIMALS = [plain("Vole", 3, 4), plain("Ox", 9, 1, 2), plain("Stoat", 5, 3, 2), Nurse];
const game = (animals = ANIMALS, rules = {}) =>
  new Registry().use({
    name: "yard",
    animals,
    traits: [Pebble, Level],
    rules: { ...line, teamSize: 4, minTeamSize: 1, ...rules },
  });
const [registry, withDice] = [game(), game([...ANIMALS, Gambler])];
// A line rolls dice for reactions that tie, and Animal War's turn never does.
const calm = game(ANIMALS, { turns: undefined });
const team = (text, from = withDice) => parseTeam(text, from);
const scoreOf = (a, b, from = registry) => {
  const asFirst = (teams) => [0.5, 1, 0][new Game({ registry: from, teams }).run().winner ?? 0];
  return (asFirst([a, b]) + 1 - asFirst([b, a])) / 2;
};
const mean = (values) => values.reduce((all, value) => all + value) / values.length;
const ordersOf = (slots) =>
  slots.length < 2
    ? [slots]
    : slots.flatMap((slot, at) => ordersOf(slots.toSpliced(at, 1)).map((rest) => [slot, ...rest]));
const SHOP = ["Vole+Level:3 Ox", "Vole+Level:3 Ox", "Stoat Nurse Vole", "Ox Ox Nurse", "Nurse Stoat+Level:1"].map(
  (text) => team(text),
);

test("a tournament plays items, numbers of any size and short teams as a game does", async () => {
  const teams = [
    team("Vole+Level:2 Ox"),
    [{ animal: "Ox", maxHp: 5000, hp: 7, damage: 0 }, null, "Vole"],
    team("Stoat Stoat"),
  ];
  const { matrix, standings, exact } = await new Lab(registry).tournament(teams);
  expect(matrix).toEqual(teams.map((a) => teams.map((b) => scoreOf(a, b))));
  expect(standings.map((each) => each.team)).toContainEqual([teams[1][0], "Vole"]);
  expect(exact).toBe(true);
});

test("a roster of 700 animals has a tournament of two", async () => {
  const many = game(Array.from({ length: 700 }, (_, at) => plain(`Card ${at}`, 1 + at, 1)));
  const { standings } = await new Lab(many).tournament({ low: ["Card 300"], high: ["Card 400"] });
  expect(standings.map(({ name, score }) => [name, score])).toEqual([
    ["high", 1],
    ["low", 0],
  ]);
});

test("odds say what the winner keeps", async () => {
  const { first, second } = await new Lab(registry).odds(["Stoat", "Ox"], ["Vole"]);
  expect([first, second]).toMatchObject([
    { animalsLeft: 2, hpLeft: 10 },
    { animalsLeft: null, hpLeft: null },
  ]);
});

describe("among listed teams", () => {
  test("an animal scores as those that hold it do, and repeats count", async () => {
    const { animals, teams, listed } = await new Lab(registry).rate([], { teams: SHOP, precision: 0.02 });
    expect([teams, listed, animals.length]).toEqual([5, true, 4]);
    for (const { name, score, teams: count } of animals) {
      const holders = SHOP.filter((each) => each.some((slot) => (slot.animal ?? slot) === name));
      expect(count).toBe(holders.length);
      expect(Math.abs(score - mean(holders.flatMap((a) => SHOP.map((b) => scoreOf(a, b)))))).toBeLessThan(0.03);
    }
  });

  test("a counter is one of them", async () => {
    const { best, tried, exact } = await new Lab(calm).counter(team("Stoat Stoat+Level:1"), { teams: SHOP });
    expect([tried, exact]).toEqual([4, true]);
    for (const each of best)
      expect([SHOP, each.score]).toEqual([
        expect.arrayContaining([each.team]),
        scoreOf(each.team, team("Stoat Stoat+Level:1"), calm),
      ]);
  });

  test("a tuning changes their animal", async () => {
    const { grid } = await new Lab(registry).tune("Vole", {
      teams: SHOP,
      maxHp: [1, 30],
      damage: [4],
      precision: 0.05,
    });
    expect(grid[1].low).toBeGreaterThan(grid[0].high);
  });

  test.each([
    [{ teams: [["Vole"], ["Yeti"]] }, /Number 2 of the teams given: .*Yeti/],
    [{ teams: [] }, "teams has no teams"],
    [{ teams: [["Ox"]] }, "None of the teams given holds Vole"],
    [{ teams: [{ team: ["Vole"], count: -1 }] }, "The count of team 1"],
    [{ teams: [["Vole"]], round: 2 }, "teams has no teams of that round"],
    [{ teams: "Vole" }, "teams must be a list"],
  ])("%j is refused", async (options, message) => {
    await expect(new Lab(registry).rate(["Vole"], options)).rejects.toThrow(message);
  });
});

describe("teams with rounds and counts", () => {
  const lab = new Lab(calm);
  const ROUNDS = [
    { round: 1, team: team("Stoat"), count: 30 },
    { round: 1, team: team("Ox"), count: 10 },
    { round: 9, team: team("Stoat Stoat Stoat Nurse"), count: 10 },
    { round: "9", team: team("Stoat Stoat Stoat Stoat+Level:9"), count: 90 },
    { round: 9, team: team("Vole"), count: 0 },
  ];

  test("meet those of their round, by weight", async () => {
    const { animals, teams, rounds } = await lab.rate([], { teams: ROUNDS, precision: 0.02 });
    expect([teams, rounds]).toEqual([140, 2]);
    // Each draws with itself, and loses to the other team of its round.
    expect(animals).toMatchObject([
      { name: "Ox", teams: 10, score: expect.closeTo(0.125, 1.5) },
      { name: "Stoat", teams: 130 },
      { name: "Nurse", teams: 10, score: expect.closeTo(0.05, 1.5), verdict: "underpowered" },
    ]);
  });

  test("do so in a diff, a tuning and an item's gain", async () => {
    // A team that is alone in its round meets only itself.
    const teams = [
      { round: 1, team: team("Vole") },
      { round: 2, team: team("Ox") },
    ];
    const { animals } = await lab.diff(calm.clone().patch({ Vole: { maxHp: 99 } }), { teams, battles: 1000 });
    const { grid } = await lab.tune("Vole", { teams, maxHp: [1, 99], precision: 0.1 });
    const { traits } = await lab.rate(["Level:9"], { teams, precision: 0.1 });
    expect([...animals.map(({ after }) => after), ...grid.map(({ score }) => score), traits[0].gain]).toEqual([
      0.5, 0.5, 0.5, 0.5, 0.5,
    ]);
  });

  test("are chosen by round, for a team that has none", async () => {
    const { given } = await lab.arrange(team("Ox"), { teams: ROUNDS, round: 1 });
    const { best } = await lab.counter(team("Ox"), { teams: ROUNDS, round: 1 });
    expect([given.score, best.map((each) => each.team)]).toEqual([0.125, [["Stoat"], ["Ox"]]]);
  });

  test("give no verdict on an animal that is in few of them", async () => {
    const { animals } = await lab.rate(["Ox"], { teams: [{ team: ["Ox"], count: 9 }, ["Vole"]], precision: 0.1 });
    expect(animals[0].verdict).toBeNull();
  });
});

describe("a slot's own numbers move with its species'", () => {
  const lab = new Lab(registry);

  // Both strike at once, so a Stoat that takes 4 a blow needs 5 HP and 3 damage to beat a Vole.
  test.each([
    [{ maxHp: 7 }, "maxHp", [2, 3]],
    [{ hp: 4 }, "maxHp", [5, 6]],
    [{ maxHp: 9, hp: 8 }, "maxHp", [1, 2]],
    [{ damage: 5 }, "damage", [0, 1]],
  ])("%j in a tuning and in a diff", async (numbers, knob, values) => {
    const teams = [[{ animal: "Stoat", ...numbers }], ["Vole"]];
    const { grid } = await lab.tune("Stoat", { teams, [knob]: values, precision: 0.05 });
    expect([grid[0].high < 0.55, grid[1].low > 0.65]).toEqual([true, true]);
    for (const [at, value] of values.entries()) {
      const { animals } = await lab.diff(registry.clone().patch({ Stoat: { [knob]: value } }), {
        teams,
        battles: 2000,
      });
      expect(animals.find(({ name }) => name === "Stoat").after).toBeCloseTo(grid[at].score, 1);
    }
  });

  test("and so do those of a trait that it is born with", async () => {
    const born = (level) => registry.clone().patch({ Vole: { traits: { Level: { level } } } });
    const teams = [team("Vole+Level:2"), team("Stoat Stoat")];
    const { animals } = await new Lab(born(1)).diff(born(8), { teams, battles: 1000 });
    expect(animals.find(({ name }) => name === "Vole").low).toBeGreaterThan(0.1);
  });
});

test("a counter whose battles roll no dice has its result, in a game with dice", async () => {
  const [lab, against] = [new Lab(game([...ANIMALS, Gambler], { turns: undefined })), team("Stoat")];
  const { best, exact } = await lab.counter(against, {
    teams: [["Gambler"], ["Stoat", "Stoat"], ["Ox"]],
    battles: 2000,
  });
  expect([exact, best[1].low < best[1].high]).toEqual([false, true]);
  expect(best).toMatchObject([{ score: 1, low: 1, high: 1 }, { team: ["Gambler"] }, { score: 0, low: 0, high: 0 }]);
});

describe("an item", () => {
  test("never lowers a level, but raises one", async () => {
    const teams = [team("Vole+Level:3 Ox+Level:3"), team("Stoat+Level:3 Nurse+Level:3")];
    const { traits } = await new Lab(registry).rate(["Level:1", "Level:9"], { teams, precision: 0.1 });
    expect([traits[0].gain, traits[1].low > 0]).toEqual([0, true]);
  });

  test("lowers a number of which less is better", async () => {
    const Limp = item("Limp", ({ loss }) => ({ onBattleStart: (animal) => animal.changeStats({ hp: -loss }) }), {
      loss: { min: 0, max: 9 },
    });
    const lab = new Lab(registry.clone().use({ name: "limp", traits: [Limp] }));
    const teams = [[{ animal: "Stoat", traits: { Limp: { loss: 3 } } }]];
    const { traits } = await lab.rate(["Limp:0"], { teams, precision: 0.1 });
    expect(traits[0].gain).toBe(0.5);
  });

  test("that does nothing gains 0, even with dice", async () => {
    const { traits, animals } = await new Lab(withDice).rate(["Pebble"]);
    expect([traits, animals]).toMatchObject([[{ name: "Pebble", gain: 0 }], []]);
  });

  test("gains what it gives the mean member", async () => {
    const teams = [team("Vole Ox"), team("Stoat Nurse")];
    const given = teams.flatMap((a) => a.map((animal, at) => a.with(at, { animal, traits: { Level: { level: 2 } } })));
    const truth = mean(given.flatMap((a) => teams.map((b) => scoreOf(a, b)))) - 0.5;
    const [{ name, gain }] = (await new Lab(registry).rate(["level:2"], { teams, precision: 0.02 })).traits;
    expect([name, truth > 0.1, Math.abs(gain - truth) < 0.03]).toEqual(["Level:2", true, true]);
  });

  test("that is misspelt is suggested", async () => {
    await expect(new Lab(registry).rate(["Peble"])).rejects.toThrow("Did you mean Pebble?");
  });
});

describe("arrange", () => {
  const mine = team("Vole Nurse Stoat+Level:1 Vole");

  test.each([
    ["one opponent", { against: team("Stoat Ox Stoat Stoat") }, [team("Stoat Ox Stoat Stoat")]],
    ["listed teams", { teams: SHOP }, SHOP],
  ])("equals brute force against %s", async (_, options, opponents) => {
    const { best, given, orders, exact } = await new Lab(calm).arrange(mine, { ...options, top: 12 });
    const truth = (order) => mean(opponents.map((each) => scoreOf(order, each, calm)));
    expect([orders, best.length, exact]).toEqual([12, 12, true]);
    for (const { team: order, score } of [...best, given]) expect(score).toBeCloseTo(truth(order));
    expect(best[0].score).toBeCloseTo(Math.max(...ordersOf(mine).map(truth)));
  });

  test("moves the gaps too where ranks do not close", async () => {
    const open = new Registry().use({ name: "open", animals: ANIMALS, rules: { teamSize: 3 } });
    const { orders, best } = await new Lab(open).arrange(["Vole", null, "Ox"], { against: ["Stoat", "Ox", null] });
    expect([orders, best[0].team.length]).toEqual([6, 3]);
  });

  test("with dice, its intervals hold what odds gives", async () => {
    const [lab, against] = [new Lab(withDice), team("Gambler Stoat Gambler")];
    const { best, exact } = await lab.arrange(team("Gambler Nurse Stoat"), { against, top: 2, battles: 6000 });
    const { first, draw } = await lab.odds(best[0].team, against, { precision: 0.015 });
    const truth = first.probability + draw.probability / 2;
    expect([
      exact,
      best[0].low < truth + 0.015,
      best[0].high > truth - 0.015,
      best[0].high - best[0].low < 0.1,
    ]).toEqual([false, true, true, true]);
  });

  test("searches, and says so, when the orders are too many", async () => {
    const long = game(ANIMALS, { teamSize: 7 });
    const many = team("Vole Ox Stoat Nurse Vole+Level:1 Ox+Level:1 Nurse+Level:1", long);
    const answer = await new Lab(long).arrange(many, { against: many, battles: 2000 });
    expect(answer).toMatchObject({ orders: 5040, searched: true, exact: false, given: { score: 0.5 } });
    expect([answer.battles <= 2000, answer.best[0].score, scoreOf(answer.best[0].team, many, long)]).toEqual([
      true,
      1,
      1,
    ]);
  });
});

test("counter searches within its battles, and finds the rare team that wins", async () => {
  const ladder = game(
    Array.from({ length: 30 }, (_, at) => plain(`Rung ${at}`, 2 + at, 2 + at)),
    { minTeamSize: 4 },
  );
  const against = [28, 28, 28, 28].map((at) => ({ animal: `Rung ${at}`, damage: 30 }));
  const { searched, battles, best, exact } = await new Lab(ladder).counter(against, { battles: 12_000, top: 1 });
  expect([searched, exact, battles <= 12_000]).toEqual([true, false, true]);
  expect(scoreOf(best[0].team, against, ladder)).toBe(1);
});

describe("diff", () => {
  const lab = new Lab(withDice);

  test("of two equal versions is exactly 0, even with dice", async () => {
    const { changes, animals } = await lab.diff(withDice.clone(), { battles: 4000 });
    expect([changes, animals.map(({ change }) => change)]).toEqual([[], [0, 0, 0, 0, 0]]);
    expect(animals.filter(({ low, high }) => low !== 0 || high !== 0)).toEqual([]);
  });

  test("knows one HP over three times better than two ratings of as many battles", async () => {
    const after = withDice.clone().patch({ Ox: { maxHp: 10 } });
    const [old, now] = await Promise.all([withDice, after].map((each) => new Lab(each).rate([], { precision: 0.03 })));
    const { animals, changes } = await lab.diff(after, { battles: old.battles + now.battles, precision: 1e-6 });
    const width = (answer) => answer.filter(({ name }) => name === "Ox").map(({ low, high }) => high - low)[0];
    expect(changes).toEqual([{ name: "Ox", kind: "changed", notes: ["9 → 10 HP"] }]);
    expect([animals[0].name, animals[0].low > 0]).toEqual(["Ox", true]);
    expect(Math.hypot(width(old.animals), width(now.animals)) / width(animals)).toBeGreaterThan(3);
  });

  test("follows a change of cost and of roster, as each version's whole matrix does", async () => {
    const before = game(ANIMALS.slice(0, 3), { teamSize: 2, budget: 3 });
    const after = game(ANIMALS.slice(1), { teamSize: 2, budget: 3 }).patch({ Ox: { cost: 1 } });
    const truth = (from, name) => {
      const names = from.animals.map((each) => each.name);
      const cost = (each) => each.reduce((all, one) => all + from.animal(one).Class.species.cost, 0);
      const teams = names.flatMap((a) => [[a], ...names.map((b) => [a, b])]).filter((each) => cost(each) <= 3);
      return mean(teams.filter((a) => a.includes(name)).flatMap((a) => teams.map((b) => scoreOf(a, b, from))));
    };
    const { animals, changes } = await new Lab(before).diff(after, { battles: 1000 });
    expect(changes.map(({ name, kind }) => `${name} ${kind}`)).toEqual(["Ox changed", "Nurse added", "Vole removed"]);
    expect(animals.slice(2)).toMatchObject([
      { name: "Vole", after: null },
      { name: "Nurse", before: null },
    ]);
    const truths = Object.fromEntries(["Ox", "Stoat"].map((name) => [name, truth(after, name) - truth(before, name)]));
    const moves = [];
    for (let seed = 0; seed < 20; seed++)
      moves.push(...(await new Lab(before).diff(after, { seed, battles: 3000 })).animals.slice(0, 2));
    expect(
      moves.filter(({ name, low, high }) => low < truths[name] && truths[name] < high).length,
    ).toBeGreaterThanOrEqual(38);
    expect(mean(moves.map(({ low, high }) => high - low))).toBeLessThan(0.1);
  });

  test("leaves out listed teams that only one version allows", async () => {
    const { skipped, teams } = await lab.diff(registry, { teams: [...SHOP, ["Gambler"]], battles: 1000 });
    expect([skipped, teams]).toEqual([1, 5]);
  });
});
