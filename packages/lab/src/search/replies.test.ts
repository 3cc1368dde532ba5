import { Animal, Random, Registry } from "@war/core";
import { expect, test } from "vitest";
import { Job } from "../job/job.ts";
import { localRunner } from "../job/runner.ts";
import { Mutator } from "../teams/mutate.ts";
import { runOnThreads } from "./duels.ts";
import { bestReplies, strangersTo } from "./replies.ts";

// Five players who are worthless apart and unbeatable together, so that no small change leads towards them.
const BAND = ["Bass", "Drum", "Flute", "Harp", "Horn"];
class Player extends Animal {
  onBattleStart() {
    const together = new Set(this.allies.living().flatMap((ally) => (ally instanceof Player ? [ally.name] : [])));
    if (together.size === BAND.length) for (const enemy of this.enemies.living()) enemy.die();
  }
}
const species = (Base, name, maxHp, damage) =>
  class extends Base {
    static species = { name, maxHp, damage };
  };
const animals = [
  ...BAND.map((name) => species(Player, name, 1, 0)),
  ...["Bear", "Boar", "Bull", "Elk"].map((name, index) => species(Animal, name, 12 - 2 * index, 3 + index)),
];

test("strangers lead to a team whose animals are good only together, where mutants do not", async () => {
  const registry = new Registry().use({ name: "band", animals });
  const job = new Job(registry, localRunner(registry), {});
  const teamOf = (...names) => names.map((name) => job.scope.names.indexOf(name));
  const parents = [teamOf("Bear", "Boar", "Bull", "Elk", "Elk"), teamOf("Elk", "Bull", "Bull", "Boar", "Bear")];
  const mix = parents.map((team) => ({ team, probability: 0.5 }));
  const isBand = ({ team }) => teamOf(...BAND).every((player) => team.includes(player));
  const hunt = { mix, battles: 24_000, finalists: 4, hasDice: false };

  for (let seed = 0; seed < 3; seed++) {
    const random = new Random(seed);
    const { mutate } = new Mutator(job.space.rules, random);
    const from = (found) => runOnThreads(job, bestReplies(job.space, { ...hunt, found }, random), seed);
    const nearby = await from(() => mutate(random.pick(parents)));
    const far = await from(strangersTo(mix, job.space.rules, random));
    expect([nearby.some(isBand), far.some(isBand)]).toEqual([false, true]);
  }
});
