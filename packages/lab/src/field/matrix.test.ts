import { Animal, Registry } from "@war/core";
import { expect, test } from "vitest";
import { chance, covers, LUCK, registry } from "../../../../test/dice-games.ts";
import { Lab } from "../index.ts";

/** Teams of one, in which `wins(mine, theirs, attacker)` settles the battle at the first attack. */
function duels(kinds, wins) {
  const animals = kinds.map(
    (kind, index) =>
      class extends Animal {
        static species = { name: `A${index}`, maxHp: 1, damage: 0 };
        kind = kind;
        attack() {
          const enemy = this.enemies.at(0);
          (wins(kind, enemy.kind, this) ? enemy : this).die();
        }
      },
  );
  return new Lab(new Registry().use({ name: "duels", animals, rules: { teamSize: 1 } }));
}
const beatsNext = (mine, theirs) => (theirs + 1) % 3 !== mine;

test.each([20, 100])("at skill %i, rock, paper and two scissors are solved by their 16 battles", async (skill) => {
  const { exact, battles, verdict, after } = await duels([0, 1, 2, 2], beatsNext).balance({ check: true, skill });
  expect({ exact, battles, verdict }).toEqual({ exact: true, battles: 16, verdict: "met" });
  const [a, b, c, twin] = after.picks.toSorted((x, y) => x.name.localeCompare(y.name)).map(({ rate }) => rate);
  // By definition, two teams' shares differ as exp(skill × the difference of their scores).
  const scores = [b - 2 * c, 2 * c - a, a - b].map((gain) => (1 + gain) / 2);
  expect(Math.log(a / b)).toBeCloseTo(skill * (scores[0] - scores[1]), 6);
  expect(Math.log(a / c)).toBeCloseTo(skill * (scores[0] - scores[2]), 6);
  expect(twin).toBeCloseTo(c, 12);
});

test("a goal that is missed by a hair is missed, and one that is met by a hair is met", async () => {
  const lab = duels([0, 1, 2, 2], beatsNext);
  const [{ value: most }] = (await lab.balance({ check: true })).goals;
  const verdictAt = async (maxPick) => (await lab.balance({ check: true, maxPick })).verdict;
  expect([await verdictAt(most - 1e-6), await verdictAt(most + 1e-6)]).toEqual(["missed", "met"]);
});

test("a team that nothing beats is named", async () => {
  const { goals } = await duels([0, 0, 1], (mine, theirs) => mine >= theirs).balance({ check: true, skill: 2 });
  expect(goals.find(({ kind }) => kind === "unbeaten")).toMatchObject({ subject: "A2", verdict: "missed" });
});

test("dice in a single matchup give every rate an interval", async () => {
  const wins = (mine, theirs, attacker) =>
    mine + theirs === 4 ? attacker.random.chance(1, 2) : beatsNext(mine, theirs);
  const { exact, after } = await duels([0, 1, 2], wins).balance({ check: true, battles: 2000 });
  expect([exact, after.picks.every(({ low, high }) => low < high)]).toEqual([false, true]);
});

test("with dice, the intervals cover the field of the true odds, and are not much wider than they must be", async () => {
  const [skill, names] = [4, Object.keys(LUCK)];
  let truth = names.map(() => 1 / names.length);
  for (let step = 0; step < 100; step++) {
    const scoreOf = (name) => names.reduce((score, other, at) => score + truth[at] * chance(name, other), 0);
    const weights = names.map((name) => Math.exp(skill * scoreOf(name)));
    truth = weights.map((weight) => weight / weights.reduce((a, b) => a + b));
  }
  const picks = [];
  for (let seed = 1; seed <= 12; seed++)
    picks.push(...(await new Lab(registry).balance({ check: true, skill, seed, battles: 2000 })).after.picks);
  const covered = (share) =>
    picks.filter(({ name, rate, low, high }) =>
      covers({ low: rate - share * (rate - low), high: rate + share * (high - rate) }, truth[names.indexOf(name)]),
    ).length;
  expect(picks).toHaveLength(48);
  expect(covered(1)).toBeGreaterThanOrEqual(43);
  // A quarter of a true interval covers about 38%.
  expect(covered(0.25)).toBeLessThan(32);
});
