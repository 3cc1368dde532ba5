import { animals } from "@war/animals";
import { Animal, Registry } from "@war/core";
import { expect, test } from "vitest";
import { beast } from "../../../../test/battle.ts";
import { Lab } from "../index.ts";

/** A battle is one roll, whose odds follow from the sum of each team's strengths, and from `bonus`. */
function ratings(bonus = () => 0) {
  const strengths = { Elk: 0, Emu: 2, Gnu: 4, Koi: 7, Yak: 10 };
  const roster = Object.keys(strengths).map(
    (name) =>
      class extends Animal {
        static species = { name, maxHp: 1, damage: 0 };
        attack() {
          const [own, other] = [this.allies, this.enemies].map((team) => team.living().map(({ name }) => name));
          if (other.length === 0) return;
          const power = (team, rival) => team.reduce((sum, each) => sum + strengths[each], bonus(team, rival));
          const wins = this.random.chance(Math.max(0, 50 + power(own, other) - power(other, own)), 100);
          for (const loser of (wins ? this.enemies : this.allies).living()) loser.die();
        }
      },
  );
  return new Lab(new Registry().use({ name: "sums", animals: roster, rules: { teamSize: 3 } })).rate([], {
    precision: 0.008,
  });
}
const pairs = ({ animals }, key) => animals.flatMap((each) => each[key].map(({ name }) => `${each.name}:${name}`));

test("animals that are merely stronger or weaker have no synergy, threat or best position", async () => {
  const answer = await ratings();
  expect([pairs(answer, "synergies"), pairs(answer, "threats")]).toEqual([[], []]);
  expect(answer.animals.map(({ clearPosition }) => clearPosition)).toEqual([null, null, null, null, null]);
});

test("a planted pair is a synergy, a planted counter is a threat, and a planted position is named", async () => {
  const answer = await ratings(
    (team, rival) =>
      (team.includes("Elk") && team.includes("Emu") ? 20 : 0) +
      (team.includes("Gnu") && rival.includes("Yak") ? 20 : 0) +
      (team[2] === "Koi" ? 10 : 0),
  );
  const [elk, , , koi, yak] = answer.animals;
  expect([elk.synergies[0].name, yak.threats[0].name, koi.clearPosition]).toEqual(["Emu", "Gnu", 2]);
});

test("tune turns a trait's option, alone or with another knob", async () => {
  const lab = new Lab(new Registry().use(animals).register(beast("Post")));
  const { grid, axes } = await lab.tune("Hawk", { damage: [5], knobs: { "Armored.takes": [100, 0] }, precision: 0.03 });
  expect(grid.map(({ knobs }) => knobs)).toEqual([0, 100].map((takes) => ({ damage: 5, "Armored.takes": takes })));
  expect([axes[1].present, grid[0].low > grid[1].high]).toEqual([70, true]);
  await expect(lab.tune("Hawk", { knobs: { "Armored.takes": [101] } })).rejects.toThrow("from 0 to 100");
  await expect(lab.tune("Post", { knobs: { "Armored.takes": [1] } })).rejects.toThrow("There is no knob");
});
