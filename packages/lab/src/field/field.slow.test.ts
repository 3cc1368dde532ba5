import { animals } from "@war/animals";
import { Animal, Game, Registry } from "@war/core";
import { expect, test } from "vitest";
import { Lab } from "../index.ts";

/** The field of a whole matrix of mean scores, by small steps towards the reply to itself. */
function fieldOf(scores) {
  let field = scores.map(() => 1 / scores.length);
  for (let step = 0; step < 5000; step++) {
    const weights = scores.map((row) => Math.exp(20 * row.reduce((all, score, at) => all + score * field[at], 0)));
    const total = weights.reduce((all, weight) => all + weight);
    field = field.map((share, at) => share + 0.01 * (weights[at] / total - share));
  }
  return field;
}

const byChecking = async (lab, options) => (await lab.balance({ ...options, check: true })).after;
/** A check would play the matrix of a game with no dice. This gives half its battles to the walks. */
const bySolving = (lab, options) => lab.solve(options);

async function coverage(registry, teams, scoreOf, seeds, battles, measure) {
  const field = fieldOf(teams.map((a) => teams.map((b) => (scoreOf(a, b) + 1 - scoreOf(b, a)) / 2)));
  const truth = (name) => teams.reduce((all, team, at) => all + (team.includes(name) ? field[at] : 0), 0);
  const picks = [];
  for (let seed = 0; seed < seeds; seed++) picks.push(...(await measure(new Lab(registry), { seed, battles })).picks);
  return {
    covered: picks.filter(({ name, low, high }) => low <= truth(name) && truth(name) <= high).length / picks.length,
    width: picks.reduce((all, { low, high }) => all + high - low, 0) / picks.length,
  };
}

test("without dice, narrow intervals hold the rates that the whole matrix gives", async () => {
  const patch = { Hawk: { maxHp: 20 }, Shark: { maxHp: 22 }, Cat: { damage: 7 }, Dragon: { maxHp: 20 } };
  const registry = new Registry().use(animals, { name: "pairs", rules: { teamSize: 2 }, patch });
  const names = registry.animals.map(({ name }) => name);
  const teams = names
    .flatMap((a) => names.map((b) => [a, b]))
    .filter((team) => team.join() !== "ArmyAntQueen,ArmyAntQueen");
  const scoreOf = (a, b) => [0.5, 1, 0][new Game({ registry, teams: [a, b] }).run().winner ?? 0];
  const { covered, width } = await coverage(registry, teams, scoreOf, 10, 1_000_000, bySolving);
  expect(covered).toBeGreaterThan(0.9);
  expect(width).toBeLessThan(0.1);
});

test("with dice they do too", async () => {
  // Each has an edge over the next two, and the earlier ones are a little stronger.
  const chance = (a, b) => 50 + [0, 10, 10, 0, -10, -10][(b - a + 6) % 6] + 2 * (b - a);
  const names = [..."ABCDEF"];
  const duellists = names.map(
    (name, rank) =>
      class extends Animal {
        static species = { name, maxHp: 1, damage: 0 };
        rank = rank;
        attack() {
          const enemy = this.enemies.at(0);
          (this.random.chance(chance(rank, enemy.rank), 100) ? enemy : this).die();
        }
      },
  );
  const registry = new Registry().use({ name: "duels", animals: duellists, rules: { teamSize: 1 } });
  const teams = names.map((name) => [name]);
  const scoreOf = ([a], [b]) => chance(names.indexOf(a), names.indexOf(b)) / 100;
  const { covered, width } = await coverage(registry, teams, scoreOf, 10, 350_000, byChecking);
  expect(covered).toBeGreaterThan(0.9);
  expect(width).toBeLessThan(0.1);
});
