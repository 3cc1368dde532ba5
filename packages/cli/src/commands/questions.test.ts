import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, root, war } from "../../../../test/cli.ts";

const SNAKE = `--plugin ${join(root, "docs/examples/snake.ts")}`;
const REEF = `--plugin ${join(root, "docs/examples/reef.ts")}`;

test("war odds gives seeds that war battle replays", async () => {
  const lineup = `snake snake snake snake snake vs snake snake snake dog dog ${SNAKE}`;
  const { first, second, exact } = JSON.parse((await war(`odds ${lineup} --precision 0.05 --json`)).stdout);
  const ending = async ({ seed }) => (await war(`battle ${lineup} --seed ${seed}`)).stdout.split("\n").at(-2);
  expect([exact, await ending(first), await ending(second)]).toEqual([false, "Player 1 Wins!", "Player 2 Wins!"]);
});

test("war odds ends on three threads, with the answer of one", async () => {
  const run = (threads) =>
    war(`odds snake snake snake snake snake vs snake snake snake dog dog ${SNAKE} --threads ${threads}`, {
      timeout: 30_000,
    });
  expect(await run(3)).toEqual({ ...(await run(1)), status: 0 });
});

test("war odds names the battle in which a plugin loops", async () => {
  const plugin = `import { Animal } from "@war/core";
export default class extends Animal { static species = { name: "Sloth", maxHp: 9, damage: 1 }; attack() { for (;;); } }`;
  const cwd = folder({ "sloth.mjs": plugin });
  const { status, stderr } = await war("odds sloth 0 0 0 0 1 1 1 1 1 --plugin ./sloth.mjs --timeout 0.05", { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/within 0.05 s.*\nThe battle: Sloth, Dog.* seed \d+/)]);
});

test("war odds goes on from a saved battle", async () => {
  const { stdout } = await war("odds packages/core/fixtures/game-v1.json");
  expect(stdout).toBe("Player 2 wins, every time: this battle rolls no dice.\n\nExact: 1 battle.\n");
});

test.each([
  ["lines", "# The final\n=Pack: dog dog dog dog dog\n\nFire: 8, 8, 8, 8, 8\n"],
  ["a table", "Our league\na;b;c;d;e;Team\n0;0;0;0;0;=Pack\nDragon;Dragon;Dragon;Dragon;Dragon;Fire\n"],
  ["JSON", JSON.stringify({ "=Pack": [0, 0, 0, 0, 0], Fire: [8, 8, 8, 8, 8] })],
])("war tournament reads teams from %s, and a name stays text", async (_, text) => {
  const { stdout } = await war("tournament teams --csv", { cwd: folder({ teams: text }) });
  expect(stdout.split("\n").slice(1, 3)).toEqual([
    `Fire,1,1,1${",Dragon".repeat(5)},1`,
    `'=Pack,0,0,0${",Dog".repeat(5)},2`,
  ]);
});

test("war tournament names the line of a team that is wrong", async () => {
  const { status, stderr } = await war("tournament teams", { cwd: folder({ teams: "A: 0 0 0 0 0\nB: 0 0 0 0" }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining("teams, line 2: A team needs 5 animals")]);
});

test("war balance writes a patch that solve confirms, the same on any number of threads", async () => {
  const cwd = folder({});
  const run = (flags) => war(`balance ${REEF} --battles 25000 --seed 2 --json ${flags}`, { cwd });
  const [one, two] = [await run("--threads 1"), await run("--threads 2 --out patch.json --html report.html")];
  const { patch, after, solveBattles, met } = JSON.parse(two.stdout);
  expect([two.stdout, two.status]).toEqual([one.stdout, met ? 0 : 1]);
  expect(JSON.parse(readFileSync(join(cwd, "patch.json"), "utf8"))).toEqual({
    format: "war-patch",
    version: 1,
    animals: patch,
  });
  const solved = await war(`solve ${REEF} --patch patch.json --seed 2 --battles ${solveBattles} --json`, { cwd });
  expect(JSON.parse(solved.stdout)).toEqual(after);
});

test("war balance keeps an earlier patch when it finds none, and says how to use one that builds on others", async () => {
  const earlier = JSON.stringify({ animals: { Dog: { maxHp: 31 } } });
  const cwd = folder({ "a.json": earlier, "b.json": earlier });
  // The only knob has nowhere to go.
  const hopeless = "balance --knob Cat.maxHp=25..25 --battles 100000";
  const kept = await war(`${hopeless} --out a.json`, { cwd });
  expect([kept.status, kept.stderr]).toEqual([1, expect.stringContaining("a.json stays as it was")]);
  expect(readFileSync(join(cwd, "a.json"), "utf8")).toBe(earlier);
  const { stderr } = await war(`${hopeless} --patch b.json --out c.json`, { cwd });
  expect(stderr).toContain("--patch b.json --patch c.json");
});

test.each([
  ["--min-pick 0.9", "--min-pick can be at most 0.555"],
  ["--max-team 15", "--max-team must be above 0 and at most 1"],
  ["--knob Dog.maxHp=9..3", "That range is empty"],
  ["--out package.json", "is not a patch"],
])("war balance %s is refused", async (flags, message) => {
  expect(await war(`balance ${flags}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
