// Games whose truth is known.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fromSheet } from "@war/abilities";
import { Random, Registry } from "@war/core";
import { League, Run } from "@war/shop";
import { expect, test } from "vitest";
import orchard from "../../../../docs/examples/orchard.ts";
import { folder, root } from "../../../../test/cli.ts";
import { gameOf, HEADER, playAtRandom } from "../../../../test/shop.ts";
import { jobOf } from "../api/start.ts";
import { cardsOf } from "../engines/light/light-player.ts";
import { Lab } from "../index.ts";
import { Bots } from "./bots.ts";

const labOf = (rows, shop) => new Lab(gameOf(rows, { rounds: 4, offers: 2, ...shop }, { rules: { teamSize: 3 } }));

test("the gains of identical cards have intervals that cover 0 about 95% of the time", async () => {
  const lab = labOf(["Ant", "Bee", "Cow", "Doe", "Elk"].map((name) => `${name};;;2;3`).join("\n"), { gold: 7 });
  const readings = [];
  for (const seed of [1, 2, 3, 4]) {
    // Learning takes five seasons, so the same bots serve several trials.
    const learners = new Bots(jobOf(lab, { seed }));
    for (let number = 1; number <= 10; number++) {
      const bots = learners.under({ number }, 0);
      await bots.playSeason();
      readings.push(...bots.read());
    }
  }
  const covered = (share) => readings.filter(({ gain, margin }) => Math.abs(gain) <= share * margin()).length;
  expect(readings).toHaveLength(200);
  expect(covered(1)).toBeGreaterThanOrEqual(182);
  // Nor are they too wide: half of a true interval covers about 68%.
  expect(covered(0.5)).toBeLessThan(165);
});

test.each([1, 2, 3])("better numbers, gold, growth and a helpful item each gain more (seed %i)", async (seed) => {
  const rows = `Plain;;;2;3
Big;;;4;5
Rich;;;2;3;;;;;At the start of shopping, gain 3 gold.
Growing;;;2;3;;;;;At the end of shopping, give itself +1 damage and +1 HP.
Dust;Item;;;;;;;;When bought, gain 0 gold.
Pear;Item;;;;;;;;When bought, give itself +3 damage and +3 HP.`;
  const { animals, items } = await labOf(rows, { gold: 6 }).rate([], { seed, precision: 0.2 });
  const [[plain, ...better], [dust, pear]] = [animals, items];
  expect(better.filter(({ low }) => low > plain.high).map(({ name }) => name)).toEqual(["Big", "Rich", "Growing"]);
  expect(dust.high).toBeLessThan(pear.low);
});

test("in the gallery's game, the bot wins at least twice as often as a random one against the same teams", () => {
  const registry = new Registry().use(
    fromSheet(readFileSync(join(root, "docs/examples/orchard.csv"), "utf8")),
    orchard,
  );
  const league = new League({ registry, cards: cardsOf(registry) });
  for (let season = 0; season < 5; season++) league.practise(540);
  const wins = { learnt: 0, random: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const teams = Array.from({ length: 10 }, (_, at) => league.rival(at + 1));
    const run = new Run({ registry, seed });
    while (!run.isOver) {
      const move = league.bot(run);
      if (move) run.play(move);
      else run.fight(teams[run.round - 1]);
    }
    wins.learnt += run.wins;
    wins.random += playAtRandom(new Run({ registry, seed }), new Random(seed), (round) => teams[round - 1]).wins;
  }
  expect(wins.random).toBeGreaterThan(0);
  expect(wins.learnt).toBeGreaterThanOrEqual(2 * wins.random);
});

test("the class engine gives the same answers as the light board", async () => {
  const lab = labOf("Ant;;;2;3;;;;;After a kill, give a random ally +1 HP for good.\nBee;;;3;2;;;;Undying", {
    rounds: 2,
    gold: 6,
  });
  const ask = async (engine) => {
    const tuned = await lab.tune("Ant", { engine, precision: 1, knobs: { "Ability.hp": [5] } });
    return [tuned, await lab.run({ engine })].map(({ slowPath, ...answer }) => answer);
  };
  expect(await ask("classes")).toEqual(await ask("auto"));
});

test("one thread and two give the same answers", () => {
  const cwd = folder({
    "cards.csv": `${HEADER}\nAnt;;;2;3;;;;;When bought, give a random ally +1 HP.\nBee;;;3;2`,
    "rules.mjs": `import { line } from "@war/core";
export default { name: "rules", standalone: true, rules: { ...line, teamSize: 2, shop: { rounds: 2, gold: 6 } } };`,
  });
  const script = `import { openLab } from "${pathToFileURL(join(root, "packages/lab/dist/node.js"))}";
for (const threads of [1, 2]) {
  const lab = await openLab({ plugins: ["cards.csv", "./rules.mjs"], threads });
  const tuned = await lab.tune("Bee", { precision: 1, maxHp: [1, 9] });
  console.log(JSON.stringify([tuned, await lab.rate([], { precision: 0.04 }), await lab.run({ runs: 1001 })]));
  await lab.close();
}`;
  const options = { cwd, encoding: "utf8", timeout: 120_000, maxBuffer: 1e7 };
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  const [one, two] = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(two).toEqual(one);
  const [{ grid }, { animals }, { played }] = one;
  expect([grid[0].high < grid[1].low, animals.length, played.at(-1).run]).toEqual([true, 2, 1001]);
});
